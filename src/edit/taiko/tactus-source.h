/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "edit/tactus-editor.h"

/* The text of an editor's taiko song, to read and to type in. Offsets are in bytes of UTF-8.
 *
 * It follows the editor only when asked to catch up, so that an edit costs nothing here. */
typedef struct _TactusSource TactusSource;

/* The bytes from @start to @old_end gave way to those from @start to @new_end. */
typedef struct
{
  gsize start;
  gsize old_end;
  gsize new_end;
} TactusTextChange;

/* Text that cannot be read as TJA is kept whole, in a song without notes. */
TactusSong *tactus_source_parse (const char *text, const TactusTextForm *form);

TactusSource *tactus_source_new (TactusEditor *editor);
void tactus_source_free (TactusSource *self);

const char *tactus_source_get_text (const TactusSource *self);
gboolean tactus_source_is_behind (const TactusSource *self);

/* Returns the text as it was. @change splits no character and no CRLF. */
char *tactus_source_catch_up (TactusSource *self, TactusTextChange *change);

/* Makes the song the one that saves as exactly @text, whatever that is. It joins the last step of
 * history if that was typing too, and the run has not been ended. */
void tactus_source_type (TactusSource *self, const char *text);
void tactus_source_end_run (TactusSource *self);

/* Why the song holds its text without having read it, as when that is past a limit; or NULL. */
const char *tactus_source_get_problem (const TactusSource *self);

/* Shows the chart and path that @offset is in, with the cursor at its symbol. */
void tactus_source_go_to (TactusSource *self, gsize offset);

/* Where a position of the editor's chart is written. */
gsize tactus_source_find (const TactusSource *self, TactusPosition position);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TactusSource, tactus_source_free)
