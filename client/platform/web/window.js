/* Makes the page behave as a game's window. See browser.h. */
/* global surface, typing */
mergeInto(LibraryManager.library, {
    $surface__deps: ["$typing"],
    $surface: {
        touched: false,
        margins: [0, 0, 0, 0],
        fullscreen: false,
        fullscreenWanted: false,
        awake: null,

        measure: function () {
            const style = getComputedStyle(page.element("safe-area"));
            surface.margins = ["Left", "Top", "Right", "Bottom"].map(side => parseFloat(style[`padding${side}`]) || 0);
        },

        /* The browser lets go of the lock whenever the tab is hidden. It has none to give over plain http. */
        stayAwake: function () {
            if (!navigator.wakeLock || surface.awake || document.hidden) return;
            const forget = () => { surface.awake = null; };
            surface.awake = navigator.wakeLock.request("screen").then(lock => { lock.onrelease = forget; }, forget);
        },

        /* Sound may start only within a tap or a key press. */
        followSound: function () {
            const context = Module.SDL2 && Module.SDL2.audioContext;
            if (context && document.hidden) context.suspend();
            else if (context && context.state !== "running") context.resume();
        },

        /* SDL would swallow every key, and with them reloading, zooming and the developer's tools. Those
         * for editing are the level editor's. */
        routeKey: function (event) {
            const edits = /^(Control|Meta|[acvxyz])$/i.test(event.key) && !event.altKey &&
                !(event.shiftKey && /^c$/i.test(event.key));
            const shortcut = ((event.ctrlKey || event.metaKey) && !edits) || ["F5", "F12"].includes(event.key);
            if (shortcut || typing.takesKey(event)) event.stopImmediatePropagation();
        },

        /* Phones take the graphics away from a tab in the background. Reloading gets the seat back, but must not
         * go round and round. */
        loseGraphics: function () {
            if (document.hidden || performance.now() > 60000) location.reload();
            else page.stop(page.words("The browser took the game's graphics away."));
        },
    },

    /* Replaces Emscripten's. A third pixel to the point cannot be seen, and would double the work. */
    emscripten_get_device_pixel_ratio__sig: "d",
    emscripten_get_device_pixel_ratio: function () {
        return Math.min(window.devicePixelRatio || 1, 2);
    },

    /* SDL's inline scripts need the last three, and cannot say so. */
    browser_take_over_page__deps: ["$surface", "$autoResumeAudioContext", "$Browser", "$dynCall"],
    browser_take_over_page: function () {
        const on = (target, types, listener) =>
            types.forEach(type => target.addEventListener(type, listener, { capture: true, passive: false }));
        const wake = () => { surface.stayAwake(); surface.followSound(); };
        on(window, ["touchend", "mousedown", "keydown"], wake);
        on(document, ["visibilitychange"], wake);
        on(window, ["keydown"], surface.routeKey);
        on(window, ["resize"], surface.measure);
        on(window, ["touchstart"], () => { surface.touched = true; });
        on(Module.canvas, ["touchmove", "contextmenu", "gesturestart"], event => event.preventDefault());
        on(Module.canvas, ["webglcontextlost"], surface.loseGraphics);
        surface.touched = matchMedia("(pointer: coarse)").matches;
        surface.measure();
        surface.stayAwake();
        typing.listen();
    },

    browser_name_focus: function (pointer) {
        const label = UTF8ToString(pointer), spoken = page.element("spoken");
        if (spoken.textContent !== label) spoken.textContent = label;
    },

    browser_is_touched: function () {
        return surface.touched;
    },

    browser_unsafe_margins: function (margins) {
        HEAPF32.set(surface.margins, margins >> 2);
    },

    browser_follow_fullscreen: function (wanted) {
        const full = Boolean(document.fullscreenElement), refused = () => { surface.fullscreen = !full; };
        if (full !== surface.fullscreen || !document.fullscreenEnabled) {
            surface.fullscreenWanted = surface.fullscreen = full;
        } else if (Boolean(wanted) !== surface.fullscreenWanted) {
            surface.fullscreenWanted = Boolean(wanted);
            (wanted ? document.documentElement.requestFullscreen() : document.exitFullscreen()).catch(refused);
        }
        return surface.fullscreenWanted;
    },
});
