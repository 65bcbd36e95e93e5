/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "edit/tactus-header-value.h"
#include "ui/panels/tactus-header-row.h"

typedef struct _TactusHeaderRow TactusHeaderRow;

/* The controls of one type of header. */
typedef struct
{
  void (*build) (TactusHeaderRow *self, const char *title);
  void (*show) (TactusHeaderRow *self, const char *value);
  char *(*read) (TactusHeaderRow *self);
} TactusHeaderControls;

/* It lives as long as its widget. */
struct _TactusHeaderRow
{
  TactusPanel *panel;
  const TactusHeader *header;
  const TactusHeaderControls *controls;
  char *name;
  GtkWidget *widget;
  GtkWidget *part; /* the switch, slider or picture in it */
  GSimpleAction *pick;

  char *shown; /* the song's value when it was last shown */
  guint chart;
  gboolean is_showing;
  gboolean is_edited;
  gboolean is_sliding;
};

extern const TactusHeaderControls *const tactus_header_controls[TACTUS_N_HEADER_TYPES];

extern const TactusHeaderControls tactus_volume_controls;
extern const TactusHeaderControls tactus_stars_controls;
extern const TactusHeaderControls tactus_choice_controls;
extern const TactusHeaderControls tactus_switch_controls;
extern const TactusHeaderControls tactus_exam_controls;

/* The entry row that most controls build on. */
void tactus_header_build_text (TactusHeaderRow *self, const char *title);
char *tactus_header_read_text (TactusHeaderRow *self);

/* Makes typing in the row an edit, which Enter and leaving it commit. */
void tactus_header_row_watch_text (TactusHeaderRow *self);

/* For a control that takes effect at once. */
void tactus_header_row_chosen (TactusHeaderRow *self);
