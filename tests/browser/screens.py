"""The windows that phone browsers really give a page, and what must fit in them."""

# With the browser's own bars showing: an iPhone 14, a small Android, an iPhone SE, and sideways.
SCREENS = ((390, 664), (360, 640), (375, 553), (844, 340))
# Long lists, which scroll by design. The list must be in reach, and so must one of its items.
LISTS = ".tray, .is-rests .hand-row, .generic .choice-bar, .dialog-body"
OUT_OF_REACH = """async ([scope, lists]) => {
    await document.fonts.ready;
    // A resize reaches the components in one frame, and is drawn in the next.
    for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
    for (const element of document.querySelectorAll('*')) {
        if (element.scrollTop && !element.matches(lists)) element.scrollTop = 0;
    }
    const faultOf = (element) => {
        const { left, top, right, bottom, width, height } = element.getBoundingClientRect();
        if (left < -1 || top < -1 || right > innerWidth + 1 || bottom > innerHeight + 1) {
            return 'off screen';
        }
        const own = element.closest('label') ?? element;
        for (const [x, y] of [[0.5, 0.5], [0.5, 0.1], [0.5, 0.9], [0.1, 0.5], [0.9, 0.5]]) {
            const found = document.elementFromPoint(left + x * width, top + y * height);
            if (!own.contains(found)) return `under ${nameOf(found)}`;
        }
        return null;
    };
    const nameOf = (element) => `<${element?.localName} ${element?.getAttribute('class') ?? ''}>`;
    const controls = [...document.querySelectorAll(':is(a, button, input, select):not(:disabled)')]
        .filter((control) => control.closest(document.querySelector(':modal') ? ':modal' : scope))
        .filter((control) => control.checkVisibility({ visibilityProperty: true }))
        .filter((control) => !control.closest('.visually-hidden'));
    if (!controls.length) return [`nothing to press in ${scope}`];
    return [...new Set(controls.map((control) => control.closest(lists) ?? control))]
        .flatMap((element) => {
            const items = controls.filter((control) => element.contains(control));
            const fault = faultOf(element) ?? (items.every(faultOf) ? 'too small' : null);
            const label = (element.ariaLabel ?? element.textContent).slice(0, 30);
            return fault ? [`${nameOf(element)} "${label}" is ${fault}`] : [];
        });
}"""


def out_of_reach(page, scope=".table-page"):
    """The controls in `scope` that are off screen, cut or covered, on each of the screens."""
    page.locator(f"{scope}, dialog[open]").filter(visible=True).first.wait_for()
    page.locator(".tap-shield").wait_for(state="hidden")
    usual = page.viewport_size
    faults = []
    for width, height in SCREENS:
        page.set_viewport_size({"width": width, "height": height})
        found = page.evaluate(OUT_OF_REACH, [scope, LISTS])
        faults += [f"{width}x{height}: {fault}" for fault in found]
    page.set_viewport_size(usual)
    return faults


def assert_within_reach(page, scope=".table-page"):
    """Every control in `scope` can be pressed without scrolling, on each of the screens."""
    faults = out_of_reach(page, scope)
    assert not faults, "\n".join(faults)
