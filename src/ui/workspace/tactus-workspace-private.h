/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "edit/tactus-errand.h"
#include "lint/tactus-linter.h"
#include "ui/tactus-refresher.h"
#include "ui/workspace/tactus-workspace.h"

typedef struct _TactusOrder TactusOrder;

struct _TactusWorkspace
{
  GObject parent_instance;

  TactusDocument *document;
  TactusEditor *editor;
  const TactusEditorState *state;
  TactusViewport viewport;
  guint cursor_chart; /* these two as of the editor's last change */
  double cursor_time;
  gboolean is_drawing;
  gboolean hides_preview;

  TactusErrand *errand;
  const TactusOrder *order; /* what the errand is to do */

  int compared;
  guint n_charts_when_compared;

  char *folder;           /* of the sounds */
  TactusRenames *renames; /* that the bank follows */
  gboolean has_moves;
  TactusSoundBank *sounds;
  TactusMuting *muting;
  TactusSong *named; /* the version whose sound names the muting has */
  TactusSchedule *schedule;
  double sound_end;
  TactusRefresher scheduling;
  gboolean is_recording;
  gboolean has_unheard_edits;

  const char *audio_name; /* in the schedule; NULL if no one sound is the song */
  TactusAnalyser *analyser;
  TactusLinter *linter;
  GArray *misses;

  TactusPlayer *player;
  TactusListening *listening;
  double playhead;
  double play_start;
  TactusCountIn count_in; /* all zero if playing began without one */
  double key_age;
  gboolean is_drumming; /* the cursor follows the playhead, instead of leading it */
};

double tactus_workspace_get_cursor_time (TactusWorkspace *self);
void tactus_workspace_update_extent (TactusWorkspace *self);

/* On a worker thread, and once more afterwards if it is asked again meanwhile. */
void tactus_workspace_update_schedule (TactusWorkspace *self);

/* Reloads the sounds if saving may have moved them. */
void tactus_workspace_follow_files (TactusWorkspace *self);

/* Muting and waveform strips stay with a sound that an edit renames. */
void tactus_workspace_follow_sound_names (TactusWorkspace *self);
