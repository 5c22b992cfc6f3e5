// Keeps the page current by swapping in a fresh copy. The server escapes all text; nothing is built here.
"use strict";

async function refresh() {
    const response = await fetch(location.href, {cache: "no-store"});
    if (!response.ok) throw new Error(response.statusText);
    const fresh = new DOMParser().parseFromString(await response.text(), "text/html");
    for (const part of document.querySelectorAll("[data-live]")) {
        const update = fresh.getElementById(part.id);
        if (update.innerHTML !== part.innerHTML) part.replaceWith(update);
    }
}

async function keepFresh() {
    if (!document.hidden) {
        const answered = await refresh().then(() => true, () => false);
        document.querySelector("main").classList.toggle("stale", !answered);
    }
    setTimeout(keepFresh, 2000);
}

const host = document.getElementById("host");
if (host) host.textContent = location.hostname;
setTimeout(keepFresh, 2000);
