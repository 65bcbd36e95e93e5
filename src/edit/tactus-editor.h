/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib-object.h>

#include "edit/tactus-draft.h"
#include "edit/tactus-history.h"
#include "edit/tactus-selection.h"

/* A song being edited: its history, and where in it the author is working.
 *
 * Signal "changed" (TactusChange what). */
#define TACTUS_TYPE_EDITOR (tactus_editor_get_type ())
G_DECLARE_FINAL_TYPE (TactusEditor, tactus_editor, TACTUS, EDITOR, GObject)

typedef enum
{
  TACTUS_CHANGE_SONG = 1 << 0,
  TACTUS_CHANGE_CHART = 1 << 1, /* another chart or path is shown */
  TACTUS_CHANGE_CURSOR = 1 << 2,
  TACTUS_CHANGE_SELECTION = 1 << 3,
  TACTUS_CHANGE_TOOLS = 1 << 4, /* snap, brush or sound */
  TACTUS_CHANGE_HISTORY = 1 << 5,
} TactusChange;

typedef struct
{
  TactusSong *song;
  char *folder; /* of its sounds; NULL until it has one */
  guint chart;
  TactusPath path;
  TactusTimeMap *map;
  GArray *lanes; /* keys: see tactus_shown_lanes_new(); else empty */
  gboolean is_2p_view;

  TactusPosition cursor; /* always a place where a note can stand on the path */
  TactusPosition anchor; /* the other end of the range; the cursor when there is none */
  int lane;              /* keys: the cursor's */
  GArray *selection;

  guint snap;
  guint8 brush; /* the kind of note that a click places */
  guint sound;  /* keys: the sound that new notes get */
} TactusEditorState;

TactusEditor *tactus_editor_new (const TactusSong *song, guint chart);

/* The pointers stay valid; what they point to follows the editor. */
const TactusEditorState *tactus_editor_get_state (TactusEditor *self);
const TactusHistory *tactus_editor_get_history (TactusEditor *self);

void tactus_editor_set_folder (TactusEditor *self, const char *folder);
void tactus_editor_show_chart (TactusEditor *self, guint chart, TactusPath path);
void tactus_editor_set_cursor (TactusEditor *self, TactusPosition cursor);
void tactus_editor_set_range (TactusEditor *self, TactusPosition anchor, TactusPosition cursor);
void tactus_editor_set_lane (TactusEditor *self, int lane);
void tactus_editor_set_2p_view (TactusEditor *self, gboolean is_2p_view);

/* @selection may be NULL for none. */
void tactus_editor_set_selection (TactusEditor *self, GArray *selection);
void tactus_editor_set_snap (TactusEditor *self, guint snap);
void tactus_editor_set_brush (TactusEditor *self, guint8 brush);
void tactus_editor_set_sound (TactusEditor *self, guint sound);

/* Makes @song the current one, as a step that can be undone, unless it says the same. A NULL
 * @selection leaves the selection as it is. */
void tactus_editor_apply (TactusEditor *self,
                          const char *title,
                          const TactusSong *song,
                          GArray *selection);
gboolean tactus_editor_apply_draft (TactusEditor *self,
                                    const char *title,
                                    TactusDraft *draft,
                                    GArray *selection,
                                    GError **error);

/* For an edit after which measures or charts have other indices. It shows @chart, with the cursor
 * at the same time and nothing selected. */
void tactus_editor_apply_rearranged (TactusEditor *self,
                                     const char *title,
                                     const TactusSong *song,
                                     guint chart);

/* The same, but the cursor stays at its place in the measures. */
void tactus_editor_apply_in_place (TactusEditor *self,
                                   const char *title,
                                   const TactusSong *song,
                                   guint chart);

/* Lets the next edit join the last step if it has the same title, as typing does. */
void tactus_editor_join_next_edit (TactusEditor *self);

/* A drag is one step. On each motion, rewind to how things were when it began and edit anew. */
void tactus_editor_begin_gesture (TactusEditor *self);
void tactus_editor_rewind_gesture (TactusEditor *self);
void tactus_editor_end_gesture (TactusEditor *self, gboolean keep);
gboolean tactus_editor_is_in_gesture (TactusEditor *self);

/* A suspended gesture's edits await a decision while the editor is used as outside a gesture. Undo
 * drops them; any other edit or move through the history first keeps them as their own step. */
void tactus_editor_suspend_gesture (TactusEditor *self);
void tactus_editor_resume_gesture (TactusEditor *self);
gboolean tactus_editor_is_suspended (TactusEditor *self);

/* Undoes or redoes until @n_done steps are done. */
void tactus_editor_go_to_step (TactusEditor *self, guint n_done);
void tactus_editor_undo (TactusEditor *self);
void tactus_editor_redo (TactusEditor *self);
