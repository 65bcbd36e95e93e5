/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "edit/tactus-command.h"
#include "ui/panels/tactus-panel.h"

/* Panels behind a row of tabs. Each is built when it is first shown, which keeps start-up quick. */
#define TACTUS_TYPE_TABS (tactus_tabs_get_type ())
G_DECLARE_FINAL_TYPE (TactusTabs, tactus_tabs, TACTUS, TABS, AdwBin)

typedef struct
{
  const char *name;
  const char *title; /* untranslated */
  GType (*get_type) (void);
  TactusCommandFlags families;
  gboolean (*suits) (const TactusEditorState *state); /* NULL if it suits every chart */
} TactusTab;

/* @tabs ends in one without a name, and must outlive the widget. The one called @first is shown,
 * if there is one and it suits every chart. */
void
tactus_tabs_fill (TactusTabs *self, const TactusTab *tabs, TactusFamily family, const char *first);

/* Hides the tabs that do not suit the chart. */
void tactus_tabs_follow_chart (TactusTabs *self, const TactusEditorState *state);

/* Returns the panel, or NULL if it is not one of these. */
GtkWidget *tactus_tabs_get_panel (TactusTabs *self, const char *name);
GtkWidget *tactus_tabs_show (TactusTabs *self, const char *name);

gboolean tactus_tabs_is_showing (TactusTabs *self, const char *name);

const char *tactus_tabs_get_chosen (TactusTabs *self);
