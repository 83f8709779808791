title = On this device
switch = Tell me when it’s my turn
switch-help = A notification on this device, for all your games, even with Chiche closed.
not-allowed = The browser did not get your permission. Try again, and choose “Allow”.
failed = This browser could not reach its push service. Try again, or look for notifications in its settings.

why-insecure = Browsers allow notifications only over HTTPS, and this page came over plain HTTP.
why-not-installed = An iPhone or iPad shows notifications only for a site on its Home Screen. Tap Share, then “Add to Home Screen”. Open Chiche from there, and paste your private link in “You”.
why-unsupported = This browser cannot receive notifications, or is in a private window.
why-denied = Notifications are blocked for this site. Allow them in the settings of the browser or of the device.
why-not-offered = This server does not send notifications.

install = Install Chiche
install-ios = To install Chiche, tap Share, then “Add to Home Screen”.
