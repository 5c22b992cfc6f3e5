/* Files that are dropped on the page. They are put side by side in memory, so that a map finds its tilesets and an
 * atlas its pages. See browser.h. */
/* global dropping */
mergeInto(LibraryManager.library, {
    $dropping__deps: ["$FS"],
    $dropping: {
        FOLDER: "/dropped",
        FILES_MAX: 64,
        waiting: null,

        /* A longer file is cut just past the limit, and then refused by its reader. */
        receive: function (files, sizeLimit) {
            const read = file => new Response(file.slice(0, sizeLimit + 1)).arrayBuffer();
            const pathOf = file => `${dropping.FOLDER}/${file.name.replace(/\//g, "_")}`;
            return Promise.all(files.map(read)).then(contents => {
                for (const name of FS.readdir(dropping.FOLDER))
                    if (name !== "." && name !== "..") FS.unlink(`${dropping.FOLDER}/${name}`);
                files.forEach((file, i) => FS.writeFile(pathOf(file), new Uint8Array(contents[i])));
                const leaders = files.filter(file => !/\.(tsx|tsj|tx|tj|png|jpe?g|webp|bmp)$/i.test(file.name));
                dropping.waiting = pathOf(leaders.find(file => !/\.json$/i.test(file.name)) || leaders[0] || files[0]);
            });
        },
    },

    browser_accept_drops__deps: ["$dropping"],
    browser_accept_drops: function (sizeLimit) {
        FS.mkdir(dropping.FOLDER);
        window.addEventListener("dragover", event => event.preventDefault());
        window.addEventListener("drop", event => {
            event.preventDefault();
            const files = Array.from(event.dataTransfer.files);
            if (files.length > dropping.FILES_MAX)
                page.notice(page.words("Drop at most %s files at once.", dropping.FILES_MAX));
            else if (files.length > 0)
                dropping.receive(files, sizeLimit).catch(
                    error => page.notice(page.words("That cannot be read: %s", error.message)));
        });
    },

    browser_take_drop__deps: ["$dropping"],
    browser_take_drop: function () {
        const path = dropping.waiting;
        dropping.waiting = null;
        return path ? allocateUTF8(path) : 0;
    },
});
