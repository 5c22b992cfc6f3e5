/* Fetches the game behind a progress bar and starts it, or says why it cannot.
 * This file alone is ES5, so that a browser too old for the game can still be told so. */
"use strict";

var page = {
    element: function (id) { return document.getElementById(id); },

    /* Covers the game with the reason why it cannot go on. The first reason is the true one. */
    stop: function (reason) {
        if (page.stopped) return;
        page.stopped = true;
        console.error("hoprace: " + reason);
        page.element("message").textContent = reason;
        page.element("progress").hidden = true;
        page.element("curtain").hidden = page.element("reload").hidden = false;
    },

    /* Shows a line over the game until it is tapped. */
    notice: function (text) {
        console.warn("hoprace: " + text);
        page.element("notice").textContent = text;
        page.element("notice").hidden = false;
    }
};

/* What Emscripten's runtime takes its settings from. */
var Module = {
    arguments: [],
    canvas: page.element("canvas"),
    print: function (line) { console.log(line); },
    printErr: function (line) { console.warn(line); },
    onAbort: function (cause) { page.stop("The game stopped: " + cause); },
    quit: function (status, thrown) {
        if (thrown.name !== "ExitStatus") Module.onAbort(thrown.message);
        throw thrown;
    }
};

(function (files) {
    function download(url) {
        return fetch(url).then(function (response) {
            if (!response.ok) throw new Error("the server answered " + response.status);
            var reader = response.clone().body.getReader();
            reader.read().then(function advance(chunk) {
                if (chunk.done) return null;
                page.element("progress").value += chunk.value.length;
                return reader.read().then(advance);
            }).catch(function () { /* The other reader reports it. */ });
            return response.arrayBuffer();
        });
    }

    function failToLoad(error) {
        page.stop("The game did not load" + (error.message ? ": " + error.message : "") + ".");
    }

    page.element("reload").onclick = function () { location.reload(); };
    page.element("notice").onclick = function () { this.hidden = true; };
    if (!window.WebAssembly || !window.WebSocket || !window.ReadableStream || !document.fonts) {
        page.stop("This browser cannot run Hoprace, which needs WebAssembly. " +
                  "Open the link in a current Chrome, Edge, Firefox or Safari.");
        return;
    }
    window.addEventListener("error", function (event) {
        if (event.filename === script.src || /\.wasm|^wasm:/.test(event.filename)) Module.onAbort(event.message);
    });

    /* Text is measured once and kept, so the font must be there before the first frame. */
    var font = document.fonts.load("700 16px Hoprace").catch(function () { /* The browser's own will do. */ });
    var arrived = Promise.all([download(files.wasm), font]);
    arrived.catch(failToLoad);
    Module.instantiateWasm = function (imports, start) {
        arrived.then(function (parts) { return WebAssembly.instantiate(parts[0], imports); })
            .then(function (made) { start(made.instance); }).catch(failToLoad);
        return {};
    };

    var script = document.createElement("script");
    script.src = files.game;
    script.onerror = failToLoad;
    document.body.appendChild(script);
})(document.currentScript.dataset);
