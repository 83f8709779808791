### The connection, the chat and the log.

offline = You are offline. Try again once the connection is back.

chat = Chat
chat-say = Say something
chat-send = Send
chat-seated-only = Only players can write here.

log = What has happened
chat-sending = Sending…
removed = The host has freed the seat of { $name }.
