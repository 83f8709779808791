import { features, lacking } from "./support.js";

/** Refuses a browser's class, function or property that one of the oldest browsers lacks. */
export const oldestBrowsers = {
  meta: { type: "problem", schema: [] },
  create(context) {
    const services = context.sourceCode.parserServices;
    const check = (node) => {
      const [declaration] = services.getSymbolAtLocation(node)?.declarations ?? [];
      if (!declaration || !services.program.isSourceFileDefaultLibrary(declaration.getSourceFile()))
        return;
      const browsers = lacking(featureOf(declaration, node.name));
      if (browsers.length)
        context.report({ node, message: `${node.name} is missing in ${browsers.join(", ")}.` });
    };
    return {
      "MemberExpression[computed=false] > Identifier.property": check,
      ":matches(CallExpression, NewExpression) > Identifier.callee": check,
    };
  },
};

/** Finds the feature by where TypeScript declares it: globally, in an interface or as a static. */
function featureOf({ parent }, name) {
  const { api, javascript } = features;
  const owner = parent.name?.text?.replace(/^Readonly|Constructor$/, "");
  if (owner) return (api[owner] ?? javascript.builtins[owner])?.[name];
  const statics = api[parent.parent?.name?.text];
  if (statics) return statics[`${name}_static`];
  return api[name] ?? api.Window[name] ?? javascript.builtins[name];
}
