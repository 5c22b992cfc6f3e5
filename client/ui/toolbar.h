/* A row of buttons, each as wide as its label needs. Where they are cramped they drop their icons; where that
 * is not enough, a handheld takes a second row and a desktop shows the last of them as icons alone. */
#pragma once

#include "client/ui/ui.h"

enum { TOOLS_MAX = 8, NO_TOOL = -1 };

/* One without a label is left out. */
typedef struct {
    const char *icon, *label;
    bool lit; /* It is the tab that shows, or a switch that is on. */
} Tool;

typedef struct {
    Tool tools[TOOLS_MAX];
} Toolbar;

/* 0 if it is empty. */
float toolbar_height(Ui *ui, const Toolbar *bar, float width, float row_height);
/* Returns the index of the tool that was pressed, or NO_TOOL. */
int ui_toolbar(Ui *ui, Rect box, const Toolbar *bar);
