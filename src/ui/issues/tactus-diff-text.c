/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/issues/tactus-diff-text.h"

#include <glib/gi18n.h>
#include <string.h>

/* Of a longer line, only this many characters around the change are shown. */
#define MAX_SHOWN 160

static void
add_tags (GtkTextBuffer *buffer)
{
  if (gtk_text_tag_table_lookup (gtk_text_buffer_get_tag_table (buffer), "dim") != NULL)
    return;

  gtk_text_buffer_create_tag (buffer, "dim", "foreground", "#888888", NULL);
  gtk_text_buffer_create_tag (buffer, "removed", "paragraph-background", "rgba(224,27,36,0.16)",
                              NULL);
  gtk_text_buffer_create_tag (buffer, "added", "paragraph-background", "rgba(46,194,126,0.2)",
                              NULL);
  gtk_text_buffer_create_tag (buffer, "changed", "weight", PANGO_WEIGHT_BOLD, "background",
                              "rgba(128,128,128,0.3)", NULL);
}

/* Either tag may be NULL. */
static void
append (GtkTextBuffer *buffer,
        const char *text,
        const char *end,
        const char *tag,
        const char *other_tag)
{
  GtkTextIter iter;

  gtk_text_buffer_get_end_iter (buffer, &iter);
  gtk_text_buffer_insert_with_tags_by_name (
      buffer, &iter, text, end != NULL ? (int) (end - text) : -1, tag != NULL ? tag : other_tag,
      tag != NULL ? other_tag : NULL, NULL);
}

static TactusDiffKind
get_kind (const GArray *lines, guint index)
{
  return index < lines->len ? g_array_index (lines, TactusDiffLine, index).kind : TACTUS_DIFF_SAME;
}

/* Where some lines give way to as many others, the one that corresponds. Else NULL. */
static const char *
find_partner (const GArray *lines, guint index)
{
  guint first = index;
  guint n_removed = 0;
  guint n_added = 0;

  while (get_kind (lines, first) == TACTUS_DIFF_ADDED
         && get_kind (lines, first - 1) == TACTUS_DIFF_ADDED)
    first--;
  while (get_kind (lines, first - 1) == TACTUS_DIFF_REMOVED)
    first--;
  while (get_kind (lines, first + n_removed) == TACTUS_DIFF_REMOVED)
    n_removed++;
  while (get_kind (lines, first + n_removed + n_added) == TACTUS_DIFF_ADDED)
    n_added++;

  if (n_removed != n_added || index >= first + n_removed + n_added)
    return NULL;

  return g_array_index (lines, TactusDiffLine,
                        index < first + n_removed ? index + n_added : index - n_added)
      .text;
}

/* Narrows @start and @end, the whole of a line, to the part that @other lacks. */
static void
find_change (const char **start, const char **end, const char *other)
{
  const char *other_end = other + strlen (other);

  for (; *start < *end && g_utf8_get_char (*start) == g_utf8_get_char (other);
       *start = g_utf8_next_char (*start))
    other = g_utf8_next_char (other);

  while (*end > *start && other_end > other
         && g_utf8_get_char (g_utf8_prev_char (*end))
                == g_utf8_get_char (other_end = g_utf8_prev_char (other_end)))
    *end = g_utf8_prev_char (*end);
}

static void
append_line (GtkTextBuffer *buffer, const TactusDiffLine *line, const char *partner)
{
  static const char *const tags[] = { NULL, "removed", "added" };
  static const char *const signs[] = { " ", "−", "+" };
  const char *tag = tags[line->kind];
  const char *from = line->text;
  const char *to = from + strlen (from);
  const char *change = from;
  const char *change_end = partner != NULL ? to : from;
  g_autofree char *margin = g_strdup_printf ("%5.0u %s ", line->number, signs[line->kind]);

  if (partner != NULL)
    find_change (&change, &change_end, partner);
  if (g_utf8_pointer_to_offset (from, change) > MAX_SHOWN / 2)
    from = g_utf8_offset_to_pointer (change, -MAX_SHOWN / 8);
  if (g_utf8_pointer_to_offset (from, to) > MAX_SHOWN)
    to = g_utf8_offset_to_pointer (from, MAX_SHOWN);

  append (buffer, margin, NULL, tag, "dim");
  append (buffer, from > line->text ? "…" : "", NULL, tag, "dim");
  append (buffer, from, change, tag, NULL);
  append (buffer, change, MIN (change_end, to), tag, "changed");
  append (buffer, MIN (change_end, to), to, tag, NULL);
  append (buffer, *to != '\0' ? "…\n" : "\n", NULL, tag, "dim");
}

void
tactus_diff_text_show (GtkTextBuffer *buffer, const TactusDiff *diff)
{
  add_tags (buffer);
  gtk_text_buffer_set_text (buffer, diff->lines->len > 0 ? "" : _ ("No line of the chart changes."),
                            -1);

  for (guint i = 0; i < diff->lines->len; i++)
    {
      const TactusDiffLine *line = &g_array_index (diff->lines, TactusDiffLine, i);

      if (line->kind == TACTUS_DIFF_SAME && i > 0
          && get_kind (diff->lines, i - 1) == TACTUS_DIFF_SAME
          && line[-1].number + 1 < line->number)
        append (buffer, "    ⋮\n", NULL, "dim", NULL);

      if (line->kind != TACTUS_DIFF_FILE)
        append_line (buffer, line, find_partner (diff->lines, i));
      else
        {
          append (buffer, line->text, NULL, "dim", NULL);
          append (buffer, "\n", NULL, NULL, NULL);
        }
    }

  if (diff->is_cut)
    append (buffer, _ ("More changes follow, too many to show."), NULL, "dim", NULL);
}
