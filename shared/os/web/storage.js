/* Keeps written files in IndexedDB, a record for each. Emscripten's own IDBFS mirrors a whole folder, so one tab
 * would delete what another had saved. */
/* global storage */
mergeInto(LibraryManager.library, {
    $storage__deps: ["$FS", "$PATH"],
    $storage__postset: "addOnPreRun(storage.restore);",
    $storage: {
        database: null,

        complain: function (error) {
            page.notice(`This browser is not keeping your name and records: ${error ? error.message : "no storage"}`);
        },

        /* Holds main() back until the files are in place. */
        restore: function () {
            addRunDependency("storage");
            new Promise((resolve, reject) => {
                const opening = indexedDB.open("hoprace", 1);
                opening.onerror = () => reject(opening.error);
                opening.onupgradeneeded = () => opening.result.createObjectStore("files", { keyPath: "path" });
                opening.onsuccess = () => resolve(opening.result);
            }).then(database => new Promise((resolve, reject) => {
                const reading = database.transaction("files").objectStore("files").getAll();
                reading.onerror = () => reject(reading.error);
                reading.onsuccess = () => resolve(reading.result);
            }).then(files => {
                for (const file of files) {
                    FS.mkdirTree(PATH.dirname(file.path));
                    FS.writeFile(file.path, file.contents);
                }
                /* Only now, or a new key could replace one that was there but could not be read. */
                storage.database = database;
            })).catch(storage.complain).then(() => removeRunDependency("storage"));
        },

        /* Resolves once the change is on the disk. */
        keep: function (path) {
            return new Promise((resolve, reject) => {
                const change = storage.database.transaction("files", "readwrite");
                change.oncomplete = resolve;
                change.onabort = () => reject(change.error);
                if (FS.analyzePath(path).exists) change.objectStore("files").put({ path, contents: FS.readFile(path) });
                else change.objectStore("files").delete(path);
                if (change.commit) change.commit(); /* The page may be closing. */
            });
        },
    },

    storage_keep__deps: ["$storage"],
    storage_keep: function (path) {
        if (storage.database) storage.keep(UTF8ToString(path)).catch(storage.complain);
    },
});
