/* Fetches the game behind a progress bar and starts it, or says why it cannot.
 * This file alone is ES5, so that a browser too old for the game can still be told so. */
/* global TRANSLATIONS */
"use strict";

var page = {
    element: function (id) { return document.getElementById(id); },

    language: (navigator.languages || []).map(function (tag) { return tag.split("-")[0]; })
        .filter(function (code) { return code in TRANSLATIONS; })[0] || "en",

    /* Translates `text`, which the catalogues know by this call, and fills its one slot. */
    words: function (text, filling) {
        return (TRANSLATIONS[page.language][text] || text).replace("%s", function () { return filling; });
    },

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
    onAbort: function (cause) { page.stop(page.words("The game stopped: %s", cause)); },
    quit: function (status, thrown) {
        if (thrown.name !== "ExitStatus") Module.onAbort(thrown.message);
        throw thrown;
    }
};

(function (files) {
    function download(url) {
        return fetch(url).then(function (response) {
            if (!response.ok) throw new Error(page.words("the server answered %s", response.status));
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
        page.stop(error.message ? page.words("The game did not load: %s.", error.message)
                                : page.words("The game did not load."));
    }

    document.documentElement.lang = page.language;
    page.element("progress").setAttribute("aria-label", page.words("Loading"));
    page.element("licences").textContent = page.words("Licences");
    page.element("reload").textContent = page.words("Reload");
    page.element("reload").onclick = function () { location.reload(); };
    page.element("notice").onclick = function () { this.hidden = true; };
    if (!window.WebAssembly || !window.WebSocket || !window.ReadableStream || !document.fonts) {
        page.stop(page.words("This browser cannot run Hoprace, which needs WebAssembly.") + " " +
                  page.words("Open the link in a current Chrome, Edge, Firefox or Safari."));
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
