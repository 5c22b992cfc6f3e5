/* Which way is up, from the phone's orientation. (Its raw accelerometer has opposite signs on iOS and Android.)
 * See browser.h. */
/* global tilt */
mergeInto(LibraryManager.library, {
    $tilt: {
        wanted: false,
        reading: null,

        read: function (event) {
            if (event.beta !== null) tilt.reading = event;
        },

        /* The picture may have turned since the reading came. */
        up: function () {
            const GRAVITY = 9.81, radians = degrees => degrees * Math.PI / 180;
            const pitch = radians(tilt.reading.beta), roll = radians(tilt.reading.gamma);
            const turn = radians(screen.orientation ? screen.orientation.angle : window.orientation || 0);
            const x = -Math.cos(pitch) * Math.sin(roll), y = Math.sin(pitch), z = Math.cos(pitch) * Math.cos(roll);
            return [x * Math.cos(turn) - y * Math.sin(turn), x * Math.sin(turn) + y * Math.cos(turn), z]
                .map(share => share * GRAVITY);
        },

        /* iOS asks the player, and only from a tap. */
        askLeave: function () {
            if (!DeviceOrientationEvent.requestPermission) return;
            DeviceOrientationEvent.requestPermission().then(answer => {
                if (answer !== "granted")
                    page.notice(page.words("This page may not read the phone's tilt. Steer by touch."));
            }, () => window.addEventListener("touchend", tilt.askLeave, { once: true }));
        },
    },

    browser_has_tilt: function () {
        return Boolean(window.isSecureContext && window.DeviceOrientationEvent && navigator.maxTouchPoints > 0);
    },

    browser_read_tilt__deps: ["$tilt"],
    browser_read_tilt: function (wanted, up) {
        if (Boolean(wanted) !== tilt.wanted) {
            const change = wanted ? "addEventListener" : "removeEventListener";
            window[change]("deviceorientation", tilt.read);
            window[change]("touchend", tilt.askLeave, { once: true });
            tilt.wanted = Boolean(wanted);
            tilt.reading = null;
        }
        if (tilt.reading) HEAPF32.set(tilt.up(), up >> 2);
        return tilt.reading !== null;
    },
});
