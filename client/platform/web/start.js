/* Turns the page's address into the game's command line, and shows why the game ended. See browser.h. */
/* global start */
mergeInto(LibraryManager.library, {
    $start__deps: ["$FS"],
    $start__postset: "addOnPreRun(start.readLink);",
    $start: {
        complaint: "",
        home: () => new URL(".", location.href).href,

        withTabStorage: function (use) {
            try {
                use(sessionStorage);
            } catch (refusal) {
                /* The player will be asked for the password again. */
            }
        },

        readLink: function () {
            window.addEventListener("hashchange", () => location.reload());
            const replay = /^#replay=(.+)/.exec(location.hash);
            if (!replay) {
                Module.arguments.push(start.home() + location.search + location.hash);
                start.withTabStorage(kept => {
                    if (kept.getItem(start.home())) Module.arguments.push(`--password=${kept.getItem(start.home())}`);
                });
                return;
            }
            addRunDependency("replay");
            start.fetchReplay(replay[1]).then(contents => {
                FS.writeFile("/link.hopreplay", contents);
                Module.arguments.push("--replay", "/link.hopreplay");
                removeRunDependency("replay");
            }, error => page.stop(page.words("The replay did not load: %s.", error.message)));
        },

        fetchReplay: function (link) {
            return Promise.resolve().then(() => {
                const url = new URL(link, location.href);
                if (url.origin !== location.origin) throw new Error(page.words("it is not on this server"));
                return fetch(url, { mode: "same-origin" });
            }).then(response => {
                if (!response.ok) throw new Error(page.words("the server answered %s", response.status));
                return response.arrayBuffer();
            }).then(contents => new Uint8Array(contents));
        },
    },

    browser_home_link__deps: ["$start"],
    browser_home_link: function () {
        return allocateUTF8(start.home());
    },

    browser_bookmark__deps: ["$start"],
    browser_bookmark: function (link, password) {
        const place = new URL(UTF8ToString(link));
        if (new URL(".", place).href !== start.home()) return;
        history.replaceState(null, "", place);
        start.withTabStorage(kept => kept.setItem(start.home(), UTF8ToString(password)));
    },

    browser_complain__deps: ["$start"],
    browser_complain: function (problem, retold) {
        start.complaint = UTF8ToString(retold);
        console.warn(`hoprace: ${UTF8ToString(problem)}`);
    },

    browser_stop: function () {
        page.stop(start.complaint || page.words("The game has ended."));
    },
});
