"""HTTP and WebSockets: routes, pages, the OpenAPI document and the guards on a socket."""
