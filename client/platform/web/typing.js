/* One real input, laid unseen over whichever field has the focus. It does the editing, so that a phone's
 * keyboard, input methods and pasting work; the game draws the result. See browser.h. */
/* global surface, typing */
mergeInto(LibraryManager.library, {
    $typing: {
        input: null,
        fields: [],
        edited: false,
        /* The game hears of a tap a few frames after the input has, and must not take the focus back meanwhile. */
        framesOfGrace: 0,

        readField: (box, secret) => ({ box: Array.from(HEAP32.subarray(box >> 2, (box >> 2) + 4)), secret }),
        hasFocus: () => document.activeElement === typing.input,

        cover: function (field) {
            ["left", "top", "width", "height"].forEach((side, i) => {
                typing.input.style[side] = `${field.box[i]}px`;
            });
            const type = field.secret ? "password" : "text";
            if (typing.input.type !== type) typing.input.type = type;
        },

        listen: function () {
            typing.input = page.element("typing");
            typing.input.oninput = () => { typing.edited = true; };
            typing.input.onblur = () => window.scrollTo(0, 0); /* The keyboard may have pushed the page up. */
            Module.canvas.addEventListener("touchend", typing.followTap);
        },

        /* iOS opens its keyboard only for a focus that is given within the tap. */
        followTap: function (event) {
            const { pageX, pageY } = event.changedTouches[0];
            const field = typing.fields.find(({ box: [x, y, width, height] }) =>
                pageX >= x && pageX < x + width && pageY >= y && pageY < y + height);
            if (!field) return;
            typing.cover(field);
            typing.input.focus();
            typing.framesOfGrace = 10;
        },

        /* False for the keys that the game should have. */
        takesKey: function (event) {
            const input = typing.input, { selectionStart, selectionEnd } = input;
            if (!typing.hasFocus() || !event.isTrusted) return false;
            if (event.isComposing) return true;
            if (event.key === "Enter" && !event.code) {
                /* Android's keyboards give no code, and SDL goes by nothing else. */
                for (const type of ["keydown", "keyup"])
                    window.dispatchEvent(new KeyboardEvent(type, { key: "Enter", code: "Enter", keyCode: 13 }));
                return true;
            }
            if (event.key === "ArrowLeft") return selectionEnd > 0;
            if (event.key === "ArrowRight") return selectionStart < input.value.length;
            return !/^(Enter|Escape|Tab|Shift|ArrowUp|ArrowDown|F\d+)$/.test(event.key);
        },
    },

    browser_forget_fields__deps: ["$typing"],
    browser_forget_fields: function (oneHasFocus) {
        typing.fields = [];
        typing.framesOfGrace = oneHasFocus ? 0 : Math.max(typing.framesOfGrace - 1, 0);
        if (oneHasFocus || typing.framesOfGrace > 0) return;
        typing.edited = false;
        if (typing.hasFocus()) typing.input.blur();
    },

    browser_add_field: function (box, secret) {
        typing.fields.push(typing.readField(box, secret));
    },

    browser_edit_field__deps: ["$surface"],
    browser_edit_field: function (box, secret, text, caret) {
        const input = typing.input, edited = typing.edited;
        typing.edited = false;
        typing.cover(typing.readField(box, secret));
        /* On a phone the keyboard waits for a tap, or it would cover each screen that opens on a field. */
        if (!typing.hasFocus() && !surface.touched) input.focus();
        if (!edited && input.value !== UTF8ToString(text)) {
            const at = UTF8ToString(text, HEAP32[caret >> 2]).length;
            input.value = UTF8ToString(text);
            input.setSelectionRange(at, at);
        }
        HEAP32[caret >> 2] = lengthBytesUTF8(input.value.slice(0, input.selectionEnd));
        return edited ? allocateUTF8(input.value) : 0;
    },
});
