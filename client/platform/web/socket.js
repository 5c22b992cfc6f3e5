/* WebSockets whose events wait in a queue until the game asks for them. See browser.h. */
/* global sockets, loop */
mergeInto(LibraryManager.library, {
    $sockets: {},

    browser_socket_open__deps: ["$sockets", "$loop"],
    browser_socket_open: function (owner, link) {
        let socket;
        try {
            socket = new WebSocket(new URL("ws", UTF8ToString(link)).href.replace(/^http/, "ws"));
        } catch (refusal) {
            return false;
        }
        const events = [];
        socket.binaryType = "arraybuffer";
        socket.onopen = socket.onmessage = socket.onclose = event => {
            events.push(event);
            loop.nudge();
        };
        sockets[owner] = { socket, events };
        return true;
    },

    browser_socket_next: function (owner, message, capacity, code) {
        const QUIET = -1, OPENED = -2, CLOSED = -3;
        const event = sockets[owner].events.shift();
        if (!event) return QUIET;
        if (event.type === "open") return OPENED;
        if (event.type === "close" || typeof event.data === "string") {
            HEAP32[code >> 2] = event.code || 0;
            return CLOSED;
        }
        const bytes = new Uint8Array(event.data).subarray(0, capacity);
        HEAPU8.set(bytes, message);
        return bytes.length;
    },

    browser_socket_backlog: function (owner) {
        return sockets[owner].socket.bufferedAmount;
    },

    browser_socket_send: function (owner, message, size) {
        const socket = sockets[owner].socket;
        if (socket.readyState === WebSocket.OPEN) socket.send(HEAPU8.slice(message, message + size));
    },

    browser_socket_close: function (owner, code) {
        const socket = sockets[owner].socket;
        socket.onopen = socket.onmessage = socket.onclose = null;
        socket.close(code);
        delete sockets[owner];
    },
});
