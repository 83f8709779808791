### Sharing a link.

link = Link
copy = Copy
copied = Copied
share = Share
code = QR code of the link
local = This link works only on this computer. For the phones in the room, start Chiche with

no-picture = The picture could not be made. Reload the page to try again.
share-picture = Share picture
save-picture = Save picture
