/* The clipboard, and files to and from the player. A browser allows these just after a tap or a key.
 * See browser.h. */
/* global sharing */
mergeInto(LibraryManager.library, {
    $sharing: { chosen: null },

    browser_copy: function (pointer) {
        const text = UTF8ToString(pointer);
        /* The older way answers at once, and is the only one over plain http. */
        document.oncopy = event => {
            event.clipboardData.setData("text/plain", text);
            event.preventDefault();
        };
        const copied = document.execCommand("copy");
        document.oncopy = null;
        if (copied || !navigator.clipboard) return copied;
        navigator.clipboard.writeText(text).catch(
            () => page.notice(page.words("The browser did not allow the copy.")));
        return true;
    },

    browser_download__deps: ["$FS", "$PATH"],
    browser_download: function (pointer) {
        const path = UTF8ToString(pointer), link = document.createElement("a");
        link.href = URL.createObjectURL(new Blob([FS.readFile(path)], { type: "application/octet-stream" }));
        link.download = PATH.basename(path);
        link.click();
    },

    browser_ask_for_file__deps: ["$sharing"],
    browser_ask_for_file: function (sizeLimit) {
        const chooser = page.element("chooser");
        chooser.value = "";
        chooser.onchange = () => new Response(chooser.files[0].slice(0, sizeLimit)).arrayBuffer().then(
            contents => { sharing.chosen = new Uint8Array(contents); },
            error => page.notice(page.words("That file cannot be read: %s", error.message)));
        chooser.click();
    },

    browser_take_file__deps: ["$sharing"],
    browser_take_file: function (size) {
        if (!sharing.chosen) return 0;
        const contents = Module._malloc(sharing.chosen.length + 1);
        HEAPU8.set(sharing.chosen, contents);
        HEAP32[size >> 2] = sharing.chosen.length;
        sharing.chosen = null;
        return contents;
    },
});
