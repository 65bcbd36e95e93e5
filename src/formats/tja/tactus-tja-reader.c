/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "formats/tja/tactus-tja.h"

#include <glib/gi18n.h>
#include <string.h>

#include "formats/tactus-memory.h"
#include "formats/tactus-text.h"
#include "formats/tja/tactus-tja-balloons.h"
#include "formats/tja/tactus-tja-limits.h"
#include "formats/tja/tactus-tja-line.h"
#include "model/tactus-error.h"

/* What these take in memory, besides their texts. */
#define EVENT_BYTES 128
#define FIELD_BYTES 300

typedef struct
{
  TactusSong *song;
  const char *next; /* the first character not read yet */
  const char *kept; /* the first character not stored yet: from here on it is layout */
  const char *no_start_before;
  gboolean is_cut_off; /* the next chart began before this one's #END */
  TactusTjaCounts counts;
  TactusMemoryGauge memory;
  gsize n_event_positions;
  gsize n_new_bytes; /* since the gauge was last told */
  char *last_layout; /* a GRefString, for the next that is the same */
  GPtrArray *measures;

  /* The measure being read. Its positions count cells until the comma gives their number. */
  guint n_cells;
  GArray *notes;
  GArray *events;
} Reader;

static void
reader_clear (Reader *reader)
{
  for (guint i = 0; i < reader->events->len; i++)
    tactus_event_clear (&g_array_index (reader->events, TactusEvent, i));

  g_clear_pointer (&reader->song, tactus_song_unref);
  g_clear_pointer (&reader->last_layout, g_ref_string_release);
  g_ptr_array_unref (reader->measures);
  g_array_unref (reader->notes);
  g_array_unref (reader->events);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Reader, reader_clear)

static gboolean
is_comment (const char *text)
{
  return text[0] == '/' && text[1] == '/';
}

static void
add_event (Reader *reader, TactusEvent event)
{
  guint n_before = reader->events->len;

  event.at.num = (gint32) reader->n_cells;
  if (n_before == 0
      || g_array_index (reader->events, TactusEvent, n_before - 1).at.num != event.at.num)
    reader->n_event_positions++;

  g_array_append_val (reader->events, event);
  reader->n_new_bytes += EVENT_BYTES + g_ref_string_length (event.text);
}

static char *
share_layout (Reader *reader, const char *text, gsize length)
{
  char *last = reader->last_layout;

  if (last == NULL || strncmp (last, text, length) != 0 || last[length] != '\0')
    {
      g_clear_pointer (&reader->last_layout, g_ref_string_release);
      reader->last_layout = g_ref_string_new_len (text, (gssize) length);
    }

  return g_ref_string_acquire (reader->last_layout);
}

static void
keep_layout (Reader *reader, const char *end)
{
  if (end > reader->kept)
    add_event (reader,
               (TactusEvent){ .kind = TACTUS_EVENT_LAYOUT,
                              .text = share_layout (reader, reader->kept, end - reader->kept) });

  reader->kept = end;
}

/* Makes a measure of the notes and the first @n_events events. */
static TactusMeasure *
add_measure (Reader *reader, TactusMeasureForm form, guint n_events)
{
  TactusNote *notes = (TactusNote *) reader->notes->data;
  TactusEvent *events = (TactusEvent *) reader->events->data;
  gint32 den = (gint32) MAX (reader->n_cells, 1);
  TactusMeasure *measure;

  for (guint i = 0; i < reader->notes->len; i++)
    notes[i].at.den = den;
  for (guint i = 0; i < n_events; i++)
    events[i].at.den = den;

  measure = tactus_measure_new (notes, reader->notes->len, events, n_events);
  measure->form = form;
  measure->division = reader->n_cells;
  g_ptr_array_add (reader->measures, measure);

  reader->counts.n_notes += reader->notes->len;
  reader->counts.n_measures++;
  reader->n_cells = 0;
  g_array_set_size (reader->notes, 0);
  if (n_events > 0)
    g_array_remove_range (reader->events, 0, n_events);

  return measure;
}

/* The line break or comment that ends the line goes with the measure; more symbols do not. */
static const char *
find_tail_end (const char *text)
{
  const char *end = text;

  while (*end != '\0' && *end != '\n' && *end != '\r' && !is_comment (end))
    {
      if (g_ascii_isalnum (*end) || *end == ',' || *end == '#')
        return text;
      end++;
    }

  return tactus_text_next_line (end);
}

static void
set_tail (Reader *reader, TactusMeasure *measure, const char *tail, const char *end)
{
  const char *newline = reader->song->form.newline;

  if ((gsize) (end - tail) != strlen (newline) || memcmp (tail, newline, end - tail) != 0)
    measure->tail = g_ref_string_new_len (tail, end - tail);
}

static void
close_measure (Reader *reader, const char *comma)
{
  keep_layout (reader, comma);
  reader->kept = reader->next = find_tail_end (comma + 1);
  set_tail (reader, add_measure (reader, TACTUS_MEASURE_PLAIN, reader->events->len), comma + 1,
            reader->next);
}

/* Symbols without a comma still make a measure. What followed the last of them is left for the
 * seam. */
static void
close_unclosed_measure (Reader *reader)
{
  guint n_events = reader->events->len;
  g_autofree char *tail = NULL;
  TactusMeasure *measure;

  if (reader->n_cells == 0)
    return;

  while (n_events > 0
         && g_array_index (reader->events, TactusEvent, n_events - 1).at.num
                == (gint32) reader->n_cells)
    g_array_index (reader->events, TactusEvent, --n_events).at.num = 0;

  if (n_events == reader->events->len)
    {
      const char *end = find_tail_end (reader->kept);

      tail = g_strndup (reader->kept, end - reader->kept);
      reader->kept = end;
    }
  else if (g_array_index (reader->events, TactusEvent, n_events).kind == TACTUS_EVENT_LAYOUT)
    {
      g_auto (TactusEvent) layout = g_array_index (reader->events, TactusEvent, n_events);

      tail = g_strdup (layout.text);
      g_array_remove_index (reader->events, n_events);
    }
  else
    tail = g_strdup ("");

  measure = add_measure (reader, TACTUS_MEASURE_UNCLOSED, n_events);
  set_tail (reader, measure, tail, tail + strlen (tail));
}

static void
read_command (Reader *reader, gboolean shares_line)
{
  const char *start = reader->next;
  const char *end = tactus_text_next_line (start);
  TactusEvent event = tactus_tja_event_parse (start, end - start);
  gboolean is_seam = tactus_event_is_branching (&event)
                     && (reader->n_cells == 0 || end[strspn (end, " \t")] != ',');

  event.shares_line = shares_line;
  if (is_seam)
    close_unclosed_measure (reader);

  keep_layout (reader, start);
  add_event (reader, event);
  reader->kept = reader->next = end;

  if (is_seam)
    add_measure (reader, TACTUS_MEASURE_SEAM, reader->events->len);
}

static void
read_symbols (Reader *reader)
{
  const char *symbol = reader->next;
  const char *end = symbol;
  guint n_notes = reader->notes->len;
  guint n_new = 0;

  for (; g_ascii_isalnum (*end); end++)
    n_new += *end != '0';

  keep_layout (reader, symbol);
  reader->kept = reader->next = end;

  if (n_new > TACTUS_MAX_NOTES)
    {
      reader->counts.n_notes += n_new;
      return;
    }

  g_array_set_size (reader->notes, n_notes + n_new);

  for (; symbol < end; symbol++, reader->n_cells++)
    if (*symbol != '0')
      g_array_index (reader->notes, TactusNote, n_notes++) = (TactusNote){
        .at.num = (gint32) reader->n_cells,
        .count = TACTUS_COUNT_MISSING,
        .kind = *symbol >= 'a' ? *symbol - 'a' + 'A' : *symbol,
        .lower_case = *symbol >= 'a',
      };
}

/* Whether only headers and comments lie between here and a #START. */
static gboolean
next_chart_begins (Reader *reader)
{
  const char *text = reader->next;
  TactusTjaLine line;

  if (text < reader->no_start_before)
    return FALSE;

  for (; *text != '\0'; text = tactus_text_next_line (text))
    {
      const char *first = text + strspn (text, " \t");

      if (!tactus_tja_line_split (text, &line))
        {
          if (!is_comment (first) && first != tactus_text_line_end (first))
            break;
        }
      else if (tactus_tja_line_is (&line, "#START"))
        return TRUE;
      else if (tactus_tja_line_is (&line, "#END"))
        break;
    }

  reader->no_start_before = text;
  return FALSE;
}

/* Lists double as they grow, and the events of the open measure have yet to be copied. */
static gboolean
has_memory (Reader *reader, GError **error)
{
  gsize n_bytes = reader->n_new_bytes;

  reader->n_new_bytes = 0;
  reader->memory.owed = (guint64) reader->events->len * 2 * sizeof (TactusEvent)
                        + (guint64) reader->n_event_positions * TACTUS_TIMED_EVENT_BYTES
                        + (guint64) reader->song->trailer->len * sizeof (TactusField *);

  return n_bytes == 0 || tactus_memory_take (&reader->memory, n_bytes, error);
}

static gboolean
is_within_limits (Reader *reader, GError **error)
{
  TactusTjaCounts counts = reader->counts;

  counts.n_charts = reader->song->charts->len;
  counts.n_notes += reader->notes->len;

  return tactus_tja_check_counts (&counts, error) && has_memory (reader, error);
}

/* Reads one piece of a chart. Returns FALSE at its end, with any #END line still to come. */
static gboolean
read_piece (Reader *reader)
{
  const char *text = reader->next;
  gboolean opens_line = text[-1] == '\n' || text[-1] == '\r';
  TactusTjaLine line;

  if ((opens_line || *text == '#') && !g_ascii_isdigit (*text)
      && tactus_tja_line_split (text, &line))
    {
      reader->is_cut_off =
          tactus_tja_line_is (&line, "#START") || (*line.name != '#' && next_chart_begins (reader));
      if (reader->is_cut_off || tactus_tja_line_is (&line, "#END"))
        return FALSE;

      read_command (reader, !opens_line);
    }
  else if (g_ascii_isalnum (*text))
    read_symbols (reader);
  else if (*text == ',')
    close_measure (reader, text);
  else if (is_comment (text))
    reader->next = tactus_text_next_line (text);
  else if (*text != '\0')
    reader->next++;
  else
    return FALSE;

  return TRUE;
}

static void
end_chart (Reader *reader, TactusChart *chart)
{
  gboolean has_end = !reader->is_cut_off && *reader->next != '\0';

  close_unclosed_measure (reader);

  if (has_end)
    {
      reader->next = tactus_text_next_line (reader->next);
      chart->closing = g_strndup (reader->kept, reader->next - reader->kept);
    }
  else
    keep_layout (reader, reader->next);

  if (reader->events->len > 0)
    add_measure (reader, TACTUS_MEASURE_SEAM, reader->events->len);

  tactus_chart_splice (chart, 0, 0, (TactusMeasure **) reader->measures->pdata,
                       reader->measures->len);
  g_ptr_array_set_size (reader->measures, 0);
}

/* The lines read so far become the chart's. */
static TactusChart *
begin_chart (TactusSong *song)
{
  TactusChart *chart = tactus_chart_new ();
  GPtrArray *empty = chart->fields;

  chart->fields = song->trailer;
  song->trailer = empty;
  g_ptr_array_add (song->charts, chart);

  return chart;
}

static gboolean
read_chart (Reader *reader, GError **error)
{
  TactusChart *chart = begin_chart (reader->song);

  reader->kept = reader->next;
  reader->is_cut_off = FALSE;

  while (read_piece (reader))
    if (!is_within_limits (reader, error))
      return FALSE;

  end_chart (reader, chart);
  tactus_tja_assign_balloon_counts (reader->song, reader->song->charts->len - 1);

  return is_within_limits (reader, error);
}

/* A run of comments and blank lines makes one field. */
static const TactusField *
read_field (Reader *reader)
{
  const char *start = reader->next;
  TactusField *field;
  TactusTjaLine line;

  reader->next = tactus_text_next_line (start);

  if (!tactus_tja_line_split (start, &line))
    while (*reader->next != '\0' && !tactus_tja_line_split (reader->next, &line))
      reader->next = tactus_text_next_line (reader->next);

  field = tactus_tja_field_parse (start, reader->next - start);
  g_ptr_array_add (reader->song->trailer, field);
  reader->n_new_bytes += FIELD_BYTES + 2 * (reader->next - start);

  return field;
}

TactusSong *
tactus_tja_parse (const char *text, const TactusTextForm *form, GError **error)
{
  g_auto (Reader) reader = {
    .song = tactus_song_new (TACTUS_FAMILY_TAIKO),
    .next = text,
    .no_start_before = text,
    .measures = g_ptr_array_new_with_free_func ((GDestroyNotify) tactus_measure_unref),
    .notes = g_array_new (FALSE, FALSE, sizeof (TactusNote)),
    .events = g_array_new (FALSE, FALSE, sizeof (TactusEvent)),
  };

  if (form != NULL)
    reader.song->form = *form;
  if (reader.song->form.spellings != NULL)
    g_hash_table_ref (reader.song->form.spellings);

  while (*reader.next != '\0')
    {
      gboolean starts_chart = g_strcmp0 (read_field (&reader)->name, "#START") == 0;

      if (starts_chart ? !read_chart (&reader, error) : !is_within_limits (&reader, error))
        return NULL;
    }

  if (reader.song->charts->len == 0)
    begin_chart (reader.song);

  return g_steal_pointer (&reader.song);
}

static gboolean
looks_like_tja (const TactusSong *song, const char *text)
{
  static const char *const signs[] = { "#START", "TITLE", "BPM", "WAVE", "COURSE" };

  for (guint i = 0; i < G_N_ELEMENTS (signs); i++)
    if (tactus_song_find_field (song, 0, signs[i], NULL) != NULL)
      return TRUE;

  return text[strspn (text, " \t\r\n")] == '\0';
}

TactusSong *
tactus_tja_read (GBytes *bytes, const char *file_name, const char *encoding, GError **error)
{
  TactusTextForm form;
  g_autofree char *text = tactus_text_decode (bytes, encoding, &form, error);
  G_GNUC_UNUSED g_autoptr (GHashTable) spellings = form.spellings;
  g_autoptr (TactusSong) song = text != NULL ? tactus_tja_parse (text, &form, error) : NULL;

  if (song != NULL && !looks_like_tja (song, text))
    {
      tactus_fail (error, TACTUS_ERROR_INVALID,
                   _ ("not a TJA chart: it has no #START and none of the usual headers"));
      return NULL;
    }

  return g_steal_pointer (&song);
}
