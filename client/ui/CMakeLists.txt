hoprace_library(ui field.c keypad.c list.c scroll.c text_edit.c toast.c toolbar.c ui.c widgets.c USES controls draw PACKAGES libutf8proc)
