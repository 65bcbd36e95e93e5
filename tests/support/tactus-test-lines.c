/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "support/tactus-test-lines.h"

#include <string.h>

#include "formats/tactus-text.h"
#include "formats/tja/tactus-tja-text.h"
#include "formats/tja/tactus-tja.h"

static gboolean
same_contents (const TactusMeasure *a, const TactusMeasure *b)
{
  gboolean same = a->form == b->form && a->n_notes == b->n_notes && a->n_events == b->n_events
                  && a->division == b->division && g_strcmp0 (a->tail, b->tail) == 0;

  for (guint i = 0; same && i < a->n_notes; i++)
    same = a->notes[i].kind == b->notes[i].kind && a->notes[i].lower_case == b->notes[i].lower_case
           && tactus_fraction_compare (a->notes[i].at, b->notes[i].at) == 0;
  for (guint i = 0; same && i < a->n_events; i++)
    same = a->events[i].text == b->events[i].text
           && tactus_fraction_compare (a->events[i].at, b->events[i].at) == 0;

  return same;
}

static void
free_lines (GHashTable *free_to_change, const TactusTjaText *text, gsize from, gsize to)
{
  for (guint line = tactus_tja_text_get_line (text, from);
       line <= tactus_tja_text_get_line (text, to); line++)
    g_hash_table_add (free_to_change, GUINT_TO_POINTER (line));
}

/* From its first command or symbol to its comma, or to the stray colon that it ends in. */
static void
free_measure (GHashTable *lines,
              const TactusTjaText *text,
              guint chart,
              guint index,
              const TactusMeasure *measure)
{
  const char *source = tactus_tja_text_get (text);
  gsize first = tactus_tja_text_find_position (text, chart, TACTUS_POSITION (index, 0, 1));
  gsize last = tactus_tja_text_find_position (text, chart, TACTUS_POSITION (index, 1, 1));

  if (measure->n_events > 0)
    {
      guint n = measure->n_events - 1;

      first = MIN (first, tactus_tja_text_find_event (text, chart, index, 0));
      last = MAX (last, tactus_tja_text_find_event (text, chart, index, n)
                            + strlen (measure->events[n].text) - 1);
    }

  if (measure->form == TACTUS_MEASURE_PLAIN)
    last += strcspn (source + last, ",");
  else if (measure->tail != NULL && *measure->tail == ':')
    last += strcspn (source + last, ":");

  free_lines (lines, text, first, last);
}

static const TactusMeasure *
get_previous (const TactusChart *chart, guint index)
{
  return index > 0 ? tactus_chart_get_measure (chart, index - 1) : NULL;
}

/* How often @chart has this very measure of @old after the same one, whose line it may share. */
static guint
count_in (const TactusChart *chart, const TactusChart *old, guint index)
{
  guint count = 0;

  for (guint m = 0; m < tactus_chart_get_n_measures (chart); m++)
    count += tactus_chart_get_measure (chart, m) == tactus_chart_get_measure (old, index)
             && get_previous (chart, m) == get_previous (old, index);

  return count;
}

/* Once measures come or go, an index no longer says which is which. */
static void
free_changed_measures (GHashTable *lines,
                       const TactusTjaText *text,
                       guint chart,
                       const TactusChart *old,
                       const TactusChart *new)
{
  guint n_old = tactus_chart_get_n_measures (old);
  guint n_new = tactus_chart_get_n_measures (new);

  for (guint m = 0; m < n_old; m++)
    if (n_old == n_new
            ? !same_contents (tactus_chart_get_measure (old, m), tactus_chart_get_measure (new, m))
            : m + 1 == n_old || count_in (new, old, m) < count_in (old, old, m))
      {
        const TactusMeasure *previous = get_previous (old, m);

        free_measure (lines, text, chart, m, tactus_chart_get_measure (old, m));

        /* Two that the author wrote on one line join again when a command between them goes. */
        if (previous != NULL && previous->tail != NULL && strpbrk (previous->tail, "\r\n") == NULL)
          free_measure (lines, text, chart, m - 1, previous);
      }
}

static void
free_changed_headers (GHashTable *lines,
                      const TactusTjaText *text,
                      guint chart,
                      const TactusChart *old,
                      const TactusChart *new,
                      gboolean only_balloons)
{
  for (guint i = 0; i < old->fields->len; i++)
    {
      const TactusField *field = g_ptr_array_index (old->fields, i);
      gsize offset = tactus_tja_text_find_field (text, chart, i);

      if (field->name == NULL || (only_balloons && !g_str_has_prefix (field->name, "BALLOON")))
        continue;

      if (g_strcmp0 (tactus_field_get_text (field),
                     tactus_field_get_text (tactus_fields_lookup (new->fields, field->name)))
          != 0)
        free_lines (lines, text, offset, offset);
    }

  /* A #START after symbols must move down to let a header in. */
  if (old->fields->len != new->fields->len)
    free_lines (lines, text, tactus_tja_text_find_field (text, chart, old->fields->len - 1),
                tactus_tja_text_find_field (text, chart, old->fields->len - 1));
}

/* A line that becomes the file's last goes back to having no break, if the author wrote none. */
static gboolean
starts_with_line (const char *text, const char *line, gsize length)
{
  gsize bare = strcspn (line, "\r\n");

  return strncmp (text, line, length) == 0
         || (strncmp (text, line, bare) == 0 && text[bare] == '\0');
}

char *
tactus_test_find_disturbed_line (const TactusSong *before, const TactusSong *after, int notes_chart)
{
  g_autoptr (TactusTjaText) text = tactus_tja_text_new (before);
  g_autoptr (GHashTable) free_to_change = g_hash_table_new (NULL, NULL);
  g_autofree char *after_text = tactus_tja_to_text (after);
  const char *line = tactus_tja_text_get (text);
  const char *rest = after_text;

  for (guint i = 0; i < before->charts->len; i++)
    {
      const TactusChart *old = tactus_song_get_chart (before, i);
      const TactusChart *new = tactus_song_get_chart (after, i);

      if (notes_chart < 0 || (int) i == notes_chart)
        free_changed_measures (free_to_change, text, i, old, new);
      free_changed_headers (free_to_change, text, i, old, new, notes_chart >= 0);
    }

  for (guint number = 1; *line != '\0'; line = tactus_text_next_line (line), number++)
    {
      gsize length = tactus_text_next_line (line) - line;

      if (g_hash_table_contains (free_to_change, GUINT_TO_POINTER (number)))
        continue;

      while (*rest != '\0' && !starts_with_line (rest, line, length))
        rest = tactus_text_next_line (rest);

      if (*rest == '\0')
        return g_strndup (line, length);

      rest = tactus_text_next_line (rest);
    }

  return NULL;
}
