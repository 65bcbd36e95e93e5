/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "document/tactus-document.h"

/* A song, numbered edits to it, and the checking of what a killed author has left. */
typedef enum
{
  TACTUS_TEST_KILL_TJA,
  TACTUS_TEST_KILL_SEVERAL_FILES,
  TACTUS_TEST_KILL_RENAMES,
  TACTUS_TEST_KILL_NEW_TAIKO,
  TACTUS_TEST_KILL_NEW_KEYS,
  TACTUS_TEST_N_KILL_KINDS,
} TactusTestKillKind;

typedef struct
{
  TactusTestKillKind kind;
  char *folder;
  char *spare;     /* a copy that nobody saves to */
  char *path;      /* to open; NULL for a song that is never saved */
  guint save_odds; /* one edit in so many is followed by a save; 0 for none */
  int lifetime_ms; /* from the first edit to the kill */
  GArray *times;   /* the monotonic time at which each edit began */
} TactusTestKill;

/* Adds a test for each kind, whose data is the kind. */
void tactus_test_kills_add (const char *prefix, GTestDataFunc test);

/* From round to round, the author saves always, now and then, and never. */
TactusTestKill *tactus_test_kill_new (TactusTestKillKind kind, guint round);
void tactus_test_kill_free (TactusTestKill *self);

TactusDocument *tactus_test_kill_open (TactusTestKillKind kind, const char *path);

/* The commands of an edit, counted from 1, as detailed action names. The last changes the song. */
GStrv tactus_test_kill_list_commands (TactusTestKillKind kind, guint number);
void tactus_test_kill_edit (TactusTestKillKind kind, TactusDocument *document, guint number);

/* Every file must be whole, and no edit lost that was 3 s old at the time @killed. Uses up the
 * draft. */
void tactus_test_kill_check (const TactusTestKill *self, gint64 killed);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TactusTestKill, tactus_test_kill_free)
