### Sharing a link.

link = Link
copy = Copy
copied = Copied
share = Share
code = QR code of the link
local = This link works only on this computer. For the phones in the room, start Chiche with
