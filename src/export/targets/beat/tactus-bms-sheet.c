/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "export/targets/beat/tactus-bms-sheet.h"

#include <glib/gi18n.h>

#include "formats/bms/tactus-bms.h"
#include "model/tactus-error.h"
#include "model/tactus-fraction.h"
#include "model/tactus-number.h"

#define N_MEASURES 1000
#define USUAL_BASE 36
#define WIDE_BASE 62

static const char *const table_names[TACTUS_N_SHEET_TABLES] = { "WAV", "BMP", "BPM", "STOP" };

TactusBmsSheet *
tactus_bms_sheet_new (guint resolution)
{
  TactusBmsSheet *self = g_new0 (TactusBmsSheet, 1);

  self->resolution = resolution;
  self->entries = g_array_new (FALSE, FALSE, sizeof (TactusBmsEntry));
  self->starts = g_array_set_size (g_array_new (FALSE, TRUE, sizeof (gint64)), 1);
  for (guint i = 0; i < TACTUS_N_SHEET_TABLES; i++)
    {
      self->values[i] = g_ptr_array_new_with_free_func (g_free);
      self->ids[i] = g_hash_table_new (g_str_hash, g_str_equal);
    }

  return self;
}

void
tactus_bms_sheet_free (TactusBmsSheet *self)
{
  for (guint i = 0; i < TACTUS_N_SHEET_TABLES; i++)
    {
      g_hash_table_unref (self->ids[i]);
      g_ptr_array_unref (self->values[i]);
    }
  g_array_unref (self->starts);
  g_array_unref (self->entries);
  g_free (self);
}

guint
tactus_bms_sheet_define (TactusBmsSheet *self, TactusSheetTable table, const char *value)
{
  GPtrArray *values = self->values[table];

  if (!g_hash_table_contains (self->ids[table], value))
    {
      g_ptr_array_add (values, g_strdup (value));
      g_hash_table_insert (self->ids[table], values->pdata[values->len - 1],
                           GUINT_TO_POINTER (values->len));
    }

  return GPOINTER_TO_UINT (g_hash_table_lookup (self->ids[table], value));
}

void
tactus_bms_sheet_add (TactusBmsSheet *self, gint64 pulse, guint channel, guint id)
{
  g_array_append_vals (self->entries,
                       &(TactusBmsEntry){ .pulse = pulse, .channel = channel, .id = id }, 1);
}

static void
append_id (GString *text, guint id, guint base)
{
  char spelling[3];

  tactus_bms_spell_id (id, base, spelling);
  g_string_append_len (text, spelling, 2);
}

static gint64
get_start (const TactusBmsSheet *self, guint measure)
{
  guint known = MIN (measure, self->starts->len - 1);

  return g_array_index (self->starts, gint64, known) + 4 * self->resolution * (measure - known);
}

static int
compare_pulses (gconstpointer a, gconstpointer b)
{
  const TactusBmsEntry *first = a;
  const TactusBmsEntry *second = b;

  if (first->pulse != second->pulse)
    return first->pulse < second->pulse ? -1 : 1;

  return (int) first->channel - (int) second->channel;
}

static int
compare_lines (gconstpointer a, gconstpointer b)
{
  const TactusBmsEntry *first = a;
  const TactusBmsEntry *second = b;

  if (first->measure != second->measure)
    return (int) first->measure - (int) second->measure;

  return first->channel != second->channel ? (int) first->channel - (int) second->channel
                                           : (int) first->layer - (int) second->layer;
}

/* Entries on one pulse of a channel get a line each. */
static gboolean
sort_into_lines (TactusBmsSheet *self, GError **error)
{
  TactusBmsEntry *entries = (TactusBmsEntry *) self->entries->data;
  guint measure = 0;

  g_array_sort (self->entries, compare_pulses);
  for (guint i = 0; i < self->entries->len; i++)
    {
      while (entries[i].pulse >= get_start (self, measure + 1))
        if (++measure == N_MEASURES)
          return tactus_fail (error, TACTUS_ERROR_LIMIT, _ ("BMS holds only %d measures"),
                              N_MEASURES);

      entries[i].measure = measure;
      entries[i].layer = i > 0 && compare_pulses (&entries[i - 1], &entries[i]) == 0
                             ? entries[i - 1].layer + 1
                             : 0;
    }
  g_array_sort (self->entries, compare_lines);

  return TRUE;
}

/* In the fewest slots that are exact. */
static gboolean
write_line (const TactusBmsSheet *self,
            const TactusBmsEntry *first,
            const TactusBmsEntry *end,
            guint base,
            GString *text,
            GError **error)
{
  gint64 start = get_start (self, first->measure);
  gint64 length = get_start (self, first->measure + 1) - start;
  gint64 step = length;

  for (const TactusBmsEntry *entry = first; entry < end; entry++)
    step = tactus_gcd (step, entry->pulse - start);
  if ((gint64) text->len + 2 * (length / step) > TACTUS_MAX_FILE_BYTES)
    return tactus_fail (error, TACTUS_ERROR_LIMIT,
                        _ ("the notes lie on so fine a grid that the BMS file would pass %d MiB"),
                        TACTUS_MAX_FILE_BYTES >> 20);

  g_string_append_printf (text, "#%03u%02X:", first->measure, first->channel);
  base = first->channel == TACTUS_SHEET_PLAIN_TEMPO ? 16 : base;
  for (gint64 pulse = start; pulse < start + length; pulse += step)
    append_id (text, first < end && first->pulse == pulse ? (first++)->id : 0, base);
  g_string_append (text, "\r\n");

  return TRUE;
}

static void
write_tables (const TactusBmsSheet *self, guint base, GString *text)
{
  for (guint table = 0; table < TACTUS_N_SHEET_TABLES; table++)
    for (guint i = 0; i < self->values[table]->len; i++)
      if (*(const char *) self->values[table]->pdata[i] != '\0')
        {
          g_string_append_printf (text, "#%s", table_names[table]);
          append_id (text, i + 1, base);
          g_string_append_printf (text, " %s\r\n", (const char *) self->values[table]->pdata[i]);
        }
  g_string_append (text, "\r\n");

  for (guint i = 0; i + 1 < MIN (self->starts->len, N_MEASURES + 1); i++)
    {
      g_autofree char *length = tactus_number_to_string (
          (double) (get_start (self, i + 1) - get_start (self, i)) / 4 / (double) self->resolution);

      if (!g_str_equal (length, "1"))
        g_string_append_printf (text, "#%03u02:%s\r\n", i, length);
    }
}

gboolean
tactus_bms_sheet_write (TactusBmsSheet *self, GString *text, GError **error)
{
  const TactusBmsEntry *entries = (const TactusBmsEntry *) self->entries->data;
  guint base = USUAL_BASE;

  for (guint i = 0; i < TACTUS_N_SHEET_TABLES; i++)
    if (self->values[i]->len >= WIDE_BASE * WIDE_BASE)
      return tactus_fail (error, TACTUS_ERROR_LIMIT,
                          _ ("the chart needs %u #%s lines, and BMS holds only %d"),
                          self->values[i]->len, table_names[i], WIDE_BASE * WIDE_BASE - 1);
    else if (self->values[i]->len >= USUAL_BASE * USUAL_BASE)
      base = WIDE_BASE;

  if (!sort_into_lines (self, error))
    return FALSE;

  if (base == WIDE_BASE)
    g_string_prepend (text, "#BASE 62\r\n");
  write_tables (self, base, text);

  for (guint first = 0, end = 0; first < self->entries->len; first = end)
    {
      while (end < self->entries->len && compare_lines (&entries[first], &entries[end]) == 0)
        end++;
      if (!write_line (self, entries + first, entries + end, base, text, error))
        return FALSE;
    }

  return TRUE;
}
