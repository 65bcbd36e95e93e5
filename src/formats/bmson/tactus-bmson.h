/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/tactus-port-names.h"

/* What the model has no place for stays in the extra members of the chart, sound, note or event:
 *
 * - A required member that the file lacks, such as a note's x, is there as a value for which
 *   tactus_json_is_absent() holds. It and unusable values are written back until an edit gives the
 *   model a value of its own.
 * - bpm_events, stop_events, x_scroll_events and sound_channels in the chart's, and notes in a
 *   sound's, hold the elements that could not be placed. */

/* A song of one chart. @encoding is NULL unless the user named one. Errors name the line where it
 * is known, but not the file. */
TactusSong *
tactus_bmson_read (GBytes *bytes, const char *file_name, const char *encoding, GError **error);

/* Fails if @measure has a kind of event that bmson has no array for. */
gboolean tactus_bmson_check_events (const TactusMeasure *measure, GError **error);

/* Always from the model, in the layout of the EZ2 dialect. */
GBytes *tactus_bmson_write (const TactusSong *song, guint chart, GError **error);

/* An empty NM chart, named as EZ2PORT expects. */
TactusChart *tactus_bmson_new_chart (const TactusMode *mode, const char *title);

/* A remark about a mistyped member has that member's name as its text. A note's mistyped l or c is
 * kept in its extra, but not written back. @value may be NULL, for a member that is not there. */
gboolean tactus_bmson_is_note_member (const char *name);
gboolean tactus_bmson_is_channel_member (const char *name);
gboolean tactus_bmson_is_root_member (const char *name);
gboolean tactus_bmson_is_mistyped (const char *name, GVariant *value);
