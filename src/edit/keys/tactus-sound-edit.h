/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "edit/tactus-editor.h"

/* Edits of a keys chart's sound channels, each one step. Those without a name to say which act on
 * the sound that new notes get. */

/* Adds a channel for each of @names that has none yet, and picks the first of them. */
void tactus_editor_add_sounds (TactusEditor *self, const char *title, const char *const *names);

/* Whatever names the file gets @name, and so does the file when the song is saved. The file keeps
 * its folder and its extension. */
gboolean tactus_editor_rename_sound (TactusEditor *self,
                                     const char *title,
                                     const char *name,
                                     GError **error);

/* The channels that play the file play @name instead. */
gboolean tactus_editor_replace_sound (TactusEditor *self,
                                      const char *title,
                                      const char *name,
                                      gboolean in_every_chart,
                                      GError **error);

/* @color is "#RRGGBB", or NULL for its group's. */
gboolean tactus_editor_color_sound (TactusEditor *self,
                                    const char *title,
                                    const char *color,
                                    GError **error);

/* Removes the channels without notes. No file is touched. */
gboolean tactus_editor_remove_unused_sounds (TactusEditor *self, const char *title, GError **error);

/* How many notes each channel has. */
guint *tactus_chart_count_sound_uses (const TactusChart *chart);

/* Notes that could not be read are kept among the channel's other members. */
gboolean tactus_channel_holds_unread_notes (const TactusField *channel);

/* Returns each channel's new index, and after them how many are left. */
guint *tactus_draft_remove_unused_sounds (TactusDraft *draft);
