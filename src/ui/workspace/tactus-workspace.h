/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "audio/tactus-muting.h"
#include "audio/tactus-player.h"
#include "document/tactus-document.h"
#include "sync/tactus-analyser.h"
#include "ui/workspace/tactus-listening.h"
#include "ui/workspace/tactus-viewport.h"

/* All that the parts of one window share: a document, its sounds, playback and the viewport.
 *
 * Signal "changed" (guint what): TactusChange and TactusWorkspaceChange together.
 * Signal "message" (const char *text): something to tell the user in passing. */
#define TACTUS_TYPE_WORKSPACE (tactus_workspace_get_type ())
G_DECLARE_FINAL_TYPE (TactusWorkspace, tactus_workspace, TACTUS, WORKSPACE, GObject)

typedef enum
{
  TACTUS_CHANGE_FILES = 1 << 8,
  TACTUS_CHANGE_SOUNDS = 1 << 9,
  TACTUS_CHANGE_PLAYING = 1 << 10,
  TACTUS_CHANGE_PLAYHEAD = 1 << 11, /* once a frame while playing */
  TACTUS_CHANGE_VIEW = 1 << 12,
  TACTUS_CHANGE_ERRAND = 1 << 13, /* one has begun or ended */
  TACTUS_CHANGE_ANALYSIS = 1 << 16,
  TACTUS_CHANGE_SYNCING = 1 << 17,
  TACTUS_CHANGE_FINDINGS = 1 << 18,
} TactusWorkspaceChange;

TactusWorkspace *tactus_workspace_new (TactusDocument *document);

TactusDocument *tactus_workspace_get_document (TactusWorkspace *self);
TactusEditor *tactus_workspace_get_editor (TactusWorkspace *self);
const TactusEditorState *tactus_workspace_get_state (TactusWorkspace *self);
TactusSoundBank *tactus_workspace_get_sounds (TactusWorkspace *self);
TactusPlayer *tactus_workspace_get_player (TactusWorkspace *self);

/* Reads the folder and its sounds anew, as it must to see a new file. */
void tactus_workspace_reload_sounds (TactusWorkspace *self);

/* Only the player follows it: the schedule stays whole. */
const TactusMuting *tactus_workspace_get_muting (TactusWorkspace *self);
void tactus_workspace_set_muting (TactusWorkspace *self, const TactusMuting *muting);

/* Announce TACTUS_CHANGE_PLAYING after changing it. */
TactusListening *tactus_workspace_get_listening (TactusWorkspace *self);

/* It follows edits by a moment, and is NULL at first. */
const TactusSchedule *tactus_workspace_get_schedule (TactusWorkspace *self);

/* While recording, the view shows more of what has been played, and edits are not heard until that
 * is asked for: the note of an early press would sound a second time. */
void tactus_workspace_set_recording (TactusWorkspace *self, gboolean is_recording);
void tactus_workspace_hear_edits (TactusWorkspace *self);

/* Of the WAVE or the backing track, some time after that has loaded; NULL until then. */
const TactusAnalysis *tactus_workspace_get_analysis (TactusWorkspace *self);
TactusAnalyser *tactus_workspace_get_analyser (TactusWorkspace *self);

/* NULL until the window has shown its first frame and gives it one. */
struct _TactusLinter *tactus_workspace_get_linter (TactusWorkspace *self);
void tactus_workspace_set_linter (TactusWorkspace *self, struct _TactusLinter *linter);

/* That sound's name as the chart writes it, or NULL if no one sound is the song. */
const char *tactus_workspace_get_audio_name (TactusWorkspace *self);

/* The TactusMiss of the last test play, which the timeline marks; or NULL. */
GArray *tactus_workspace_get_misses (TactusWorkspace *self);
void tactus_workspace_set_misses (TactusWorkspace *self, GArray *misses);

/* Announce TACTUS_CHANGE_VIEW after changing it. */
TactusViewport *tactus_workspace_get_viewport (TactusWorkspace *self);
double tactus_workspace_get_usual_zoom (TactusWorkspace *self);
void tactus_workspace_announce (TactusWorkspace *self, guint what);
void tactus_workspace_say (TactusWorkspace *self, const char *text);

/* Runs a command of the editor by name, and says why if it fails. One that takes long goes on as an
 * errand, and has succeeded as far as the caller knows. */
gboolean tactus_workspace_run (TactusWorkspace *self, const char *command, const char *text);

/* The same for a key that was pressed @age seconds ago, which is where a drummed note goes. */
void tactus_workspace_run_for_key (TactusWorkspace *self,
                                   const char *command,
                                   const char *text,
                                   double age);

/* The same, but the caller shows the error. */
gboolean
tactus_workspace_try (TactusWorkspace *self, const char *command, const char *text, GError **error);

/* @copied gets the passage's text, unless that fails. */
void
tactus_workspace_copy (TactusWorkspace *self, gboolean cuts, void (*copied) (const char *clip));

/* The title of the command that is still under way, or NULL. The next command waits for it. */
const char *tactus_workspace_get_errand (TactusWorkspace *self);
void tactus_workspace_finish_errand (TactusWorkspace *self);
void tactus_workspace_cancel_errand (TactusWorkspace *self);

/* Whether a click on the notes places one, or only selects. */
gboolean tactus_workspace_is_drawing (TactusWorkspace *self);
void tactus_workspace_set_drawing (TactusWorkspace *self, gboolean is_drawing);

gboolean tactus_workspace_shows_preview (TactusWorkspace *self);
void tactus_workspace_show_preview (TactusWorkspace *self, gboolean shows_preview);

/* The chart shown beside the editor's, or -1. It is hidden once charts come or go. */
int tactus_workspace_get_compared (TactusWorkspace *self);
void tactus_workspace_compare (TactusWorkspace *self, int chart);

/* Playing starts at the cursor, and stopping leaves the cursor where the playhead was. */
void tactus_workspace_play (TactusWorkspace *self);
void tactus_workspace_replay (TactusWorkspace *self);
void tactus_workspace_seek (TactusWorkspace *self, double time);
void tactus_workspace_stop (TactusWorkspace *self);
gboolean tactus_workspace_is_playing (TactusWorkspace *self);

/* Plays from some clicks before @position, which should not lie past the loop. Stopping during them
 * leaves the cursor at @position. @hits are more TactusCue to play, or NULL. */
TactusCountIn
tactus_workspace_count_in (TactusWorkspace *self, TactusPosition position, const GArray *hits);

/* Reads the audio clock. The timeline calls it once a frame while playing. */
void tactus_workspace_tick (TactusWorkspace *self);

/* The playhead's time in this frame, or else the cursor's. */
double tactus_workspace_get_time (TactusWorkspace *self);

/* Plays the start of a keysound. */
void tactus_workspace_audition_sound (TactusWorkspace *self, const char *name);
void tactus_workspace_audition (TactusWorkspace *self, const TactusPlacedNote *placed);
