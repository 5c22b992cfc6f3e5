/* Text, set by the browser on a canvas of its own. See browser.h. */
/* global lettering */
mergeInto(LibraryManager.library, {
    $lettering: {
        context: null,

        pen: function (size, width, height) {
            if (!lettering.context)
                lettering.context = document.createElement("canvas").getContext("2d", { willReadFrequently: true });
            const pen = lettering.context;
            if (pen.canvas.width < width) pen.canvas.width = width;
            if (pen.canvas.height < height) pen.canvas.height = height;
            pen.font = `700 ${size}px Hoprace, sans-serif`;
            return pen;
        },
    },

    browser_text_width__deps: ["$lettering"],
    browser_text_width: function (text, length, size) {
        return lettering.pen(size, 0, 0).measureText(UTF8ToString(text, length)).width;
    },

    browser_draw_text__deps: ["$lettering"],
    browser_draw_text: function (text, size, leftward, left, baseline, width, height, alpha, colors) {
        const pen = lettering.pen(size, width, height);
        pen.clearRect(0, 0, width, height);
        pen.direction = leftward ? "rtl" : "ltr";
        pen.textAlign = "left";
        pen.fillStyle = "#f0f"; /* No emoji has this colour, so every other is an emoji's. */
        pen.fillText(UTF8ToString(text), left, baseline);
        const pixels = pen.getImageData(0, 0, width, height).data;
        for (let i = 0; i < width * height; i++) HEAPU8[alpha + i] = pixels[4 * i + 3];
        for (let i = 0; colors && i < width * height; i++) {
            const [red, green, blue, cover] = pixels.subarray(4 * i, 4 * i + 4);
            if (cover && (red < 255 || green > 0 || blue < 255))
                HEAP32[(colors >> 2) + i] = cover << 24 | red << 16 | green << 8 | blue;
        }
    },
});
