/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "document/tactus-document.h"

typedef struct TactusSaveStep TactusSaveStep;

/* One thing to do on disk. It is carried out in a thread, and then noted in the document. */
typedef struct
{
  gboolean (*run) (TactusSaveStep *step, GError **error);
  void (*note) (const TactusSaveStep *step, TactusDocument *document);
  GBytes *(*render) (const TactusSaveStep *step, GError **error); /* if it writes a file */
} TactusSaveStepKind;

struct TactusSaveStep
{
  const TactusSaveStepKind *kind;
  TactusSong *song;
  guint chart;
  char *path;
  char *from;           /* for a move */
  gboolean may_replace; /* the file at the path; for a deletion, may go for good */
  GBytes *written;
};

extern const TactusSaveStepKind tactus_step_write;
extern const TactusSaveStepKind tactus_step_write_elsewhere; /* the song moves to that folder */
extern const TactusSaveStepKind tactus_step_move_aside;
extern const TactusSaveStepKind tactus_step_move;
extern const TactusSaveStepKind tactus_step_discard;
extern const TactusSaveStepKind tactus_step_write_song_file;
extern const TactusSaveStepKind tactus_step_discard_song_file;
extern const TactusSaveStepKind tactus_step_shelve_song_file;
extern const TactusSaveStepKind tactus_step_unshelve_song_file;

/* Fails if a file that it may not replace is at its path. */
gboolean tactus_save_step_check_free (const TactusSaveStep *step, GError **error);

/* Fills in what it will write, unless that is done. */
gboolean tactus_save_step_render (TactusSaveStep *step, GError **error);

/* Once it has run. */
void tactus_save_step_note (const TactusSaveStep *step, TactusDocument *document);
