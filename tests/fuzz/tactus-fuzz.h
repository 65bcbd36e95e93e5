/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/tactus-song.h"

/* Ends the main file of an input, and each of its companions. */
#define TACTUS_FUZZ_SEPARATOR "@next-file@\n"

typedef struct
{
  const char *name;          /* of its folder in seeds/ and its list in words/ */
  const char *file_names[5]; /* an input gets one of them; these lists end in NULL */
  const char *companions[4];
} TactusFuzzReader;

/* Ends in one without a name. */
extern const TactusFuzzReader tactus_fuzz_readers[];

/* A scratch folder with a sound that inputs may name, for tactus_test_folder_free(). */
char *tactus_fuzz_folder_new (void);

/* Loads, lints, fixes, saves and exports @input, and aborts if a promise is broken. @variant picks
 * the file's name, the options, a fix and the exporter. Returns whether it loaded. */
gboolean
tactus_fuzz_run (const TactusFuzzReader *reader, const char *folder, GBytes *input, guint variant);

/* The promises. Each aborts if it is broken. */
void tactus_fuzz_check_outcome (gconstpointer result, const GError *error);
void tactus_fuzz_check_untouched (const TactusSong *song, GBytes *original);
void tactus_fuzz_check_saving (const TactusSong *song);
void tactus_fuzz_check_fixes (const TactusSong *song, const char *folder, GRand *choices);
void tactus_fuzz_check_export (const TactusSong *song, const char *path, GRand *choices);

static inline guint
tactus_fuzz_choose (GRand *choices, guint n)
{
  return (guint) g_rand_int_range (choices, 0, (gint32) n);
}
