/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "audio/tactus-sample.h"
#include "audio/tactus-sound-folder.h"

typedef enum
{
  TACTUS_SOUND_UNKNOWN, /* never requested, or cancelled */
  TACTUS_SOUND_LOADING,
  TACTUS_SOUND_READY,
  TACTUS_SOUND_MISSING,
  TACTUS_SOUND_FAILED,
} TactusSoundState;

/* The sounds of one song folder, by the names that its charts write, loaded on worker threads.
 * Use it from the thread that made it. While sounds load, and once when all are done, it emits
 * "changed" there, at most 20 times a second. */
#define TACTUS_TYPE_SOUND_BANK (tactus_sound_bank_get_type ())
G_DECLARE_FINAL_TYPE (TactusSoundBank, tactus_sound_bank, TACTUS, SOUND_BANK, GObject)

TactusSoundBank *tactus_sound_bank_new (const char *folder, TactusFamily family);

/* It follows the song's renames, and takes from @earlier, which may be NULL, the sounds whose files
 * have not changed. */
TactusSoundBank *tactus_sound_bank_new_for_song (const char *folder,
                                                 const TactusSong *song,
                                                 TactusSoundBank *earlier);

/* A bank with the states and samples that this one has now, for another thread to read. */
TactusSoundBank *tactus_sound_bank_freeze (TactusSoundBank *self);
TactusSoundFolder *tactus_sound_bank_get_folder (TactusSoundBank *self);

/* Starts loading those of @names, which ends in NULL, that are unknown so far. */
void tactus_sound_bank_request (TactusSoundBank *self, const char *const *names);

/* Stops loading and forgets the unfinished sounds. Dropping the bank does so too. */
void tactus_sound_bank_cancel (TactusSoundBank *self);

/* Blocks until nothing is loading. Needs no main loop. */
void tactus_sound_bank_wait (TactusSoundBank *self);

/* The part of the requested sounds that is done; exactly 1 when nothing is loading. */
double tactus_sound_bank_get_progress (TactusSoundBank *self);

/* @message, which may be NULL, says why a sound is missing or failed. The bank owns it. */
TactusSoundState
tactus_sound_bank_get_state (TactusSoundBank *self, const char *name, const char **message);

/* NULL until the file is open; it may still be filling in. A file that broke off keeps what could
 * be read. The bank owns it. */
const TactusSample *tactus_sound_bank_get_sample (TactusSoundBank *self, const char *name);

/* A text that changes when the file does. */
char *tactus_sound_file_dup_version (const char *path);

/* From the name of each sound that is done to its file's version, or to NULL if it had no file. */
GHashTable *tactus_sound_bank_list_versions (TactusSoundBank *self);

/* Goes over to a newer reading of its @folder, and loads @names again. Refused while it is loading.
 */
gboolean
tactus_sound_bank_renew (TactusSoundBank *self, TactusSoundFolder *folder, const GPtrArray *names);
