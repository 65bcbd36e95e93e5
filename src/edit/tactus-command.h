/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "edit/tactus-editor.h"

typedef enum
{
  TACTUS_COMMAND_TAIKO = 1 << TACTUS_FAMILY_TAIKO,
  TACTUS_COMMAND_KEYS = 1 << TACTUS_FAMILY_KEYS,
  TACTUS_COMMAND_BOTH = TACTUS_COMMAND_TAIKO | TACTUS_COMMAND_KEYS,
  TACTUS_COMMAND_NEEDS_SELECTION = 1 << 2,
  TACTUS_COMMAND_NEEDS_UNDO = 1 << 3,
  TACTUS_COMMAND_NEEDS_REDO = 1 << 4,
  TACTUS_COMMAND_PLACES_NOTE = 1 << 5, /* it is heard, and can be drummed while the song plays */
  TACTUS_COMMAND_SWEEPS = 1 << 6,      /* it goes through the whole chart, whatever is selected */
} TactusCommandFlags;

/* What one command is asked to do. */
typedef struct
{
  TactusEditor *editor;
  const TactusEditorState *state;
  const char *title; /* translated, for the history */
  int data;
  const char *text;    /* NULL unless the command takes some */
  gboolean is_drummed; /* played along with the song, rather than typed */
} TactusCall;

/* Something that an author can do to the editor. The window makes an action of each. Its members
 * are in the order that reads best in a table. */
typedef struct /* NOLINT(clang-analyzer-optin.performance.Padding) */
{
  const char *name;
  const char *title; /* untranslated */
  TactusCommandFlags flags;
  gboolean (*run) (const TactusCall *call, GError **error);
  int data;

  /* Default accelerators with spaces between them. Time runs upwards in a keys chart, so it may
   * have others. */
  const char *keys;
  const char *keys_if_vertical;

  const char *example; /* of the text that it takes; NULL if it takes none */
  const char *hint;    /* untranslated: what else the text may be; or NULL */
} TactusCommand;

typedef struct
{
  const char *title;             /* untranslated */
  const TactusCommand *commands; /* ends in one without a name */
} TactusCommandGroup;

/* Ends in one without a title. */
extern const TactusCommandGroup tactus_command_groups[];

const TactusCommand *tactus_command_find (const char *name);
gboolean tactus_command_is_enabled (const TactusCommand *command, TactusEditor *editor);

/* Whether it has thousands of notes to deal with, so that it is worth an errand. */
gboolean
tactus_command_may_take_long (const TactusCommand *command, TactusEditor *editor, const char *text);

/* The same for the selection or the range. */
gboolean tactus_editor_has_large_passage (TactusEditor *editor);

/* Does nothing if the command is not enabled. */
gboolean tactus_command_run (const TactusCommand *command,
                             TactusEditor *editor,
                             const char *text,
                             GError **error);

/* Runs a command that places a note, at the grid line nearest to @time. A note of that kind which
 * is there already stays. */
gboolean tactus_command_drum (const TactusCommand *command,
                              TactusEditor *editor,
                              double time,
                              GError **error);

/* Reads the call's text as a number, or says that it is none. */
gboolean tactus_call_get_number (const TactusCall *call, double *number, GError **error);
