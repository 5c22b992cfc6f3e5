/* Runs the game's frames. See browser.h. */
/* global loop */
mergeInto(LibraryManager.library, {
    $loop: {
        frame: null,
        ranAt: 0,

        step: function () {
            const frame = loop.frame;
            if (!frame || page.stopped) return;
            loop.frame = null; /* So that a frame which throws is the last. */
            loop.ranAt = performance.now();
            if (frame()) loop.frame = frame;
        },

        /* A hidden tab gets no animation frames, and its timers slow to one a second or less. Messages still
         * come at once, so they drive it, and the server goes on hearing from the player. */
        nudge: function () {
            if (document.hidden && performance.now() - loop.ranAt >= 1000 / 30) loop.step();
        },
    },

    browser_run__deps: ["$loop"],
    browser_run: function (frame) {
        loop.frame = wasmTable.get(frame);
        setInterval(loop.nudge, 1000 / 30);
        requestAnimationFrame(function animate() {
            loop.step();
            if (loop.frame) requestAnimationFrame(animate);
        });
        page.element("curtain").hidden = !page.stopped;
        throw "unwind"; /* Emscripten's way to leave main() with its stack intact. */
    },
});
