/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>
#include <string.h>

#include "formats/bms/tactus-bms-private.h"
#include "formats/tactus-file.h"
#include "formats/tactus-text.h"
#include "model/tactus-error.h"
#include "model/tactus-number.h"

#define WIDE_SPACE "\xe3\x80\x80"

#define MAX_NAME_LENGTH 31

/* A long note takes two. */
#define MAX_OBJECTS (2 * (gsize) TACTUS_MAX_NOTES)

typedef struct
{
  char *command; /* what follows the # */
  guint number;
} Line;

static const struct
{
  const char *name;
  TactusBmsTable table;
} table_headers[] = {
  { "WAV", TACTUS_BMS_SOUNDS },  { "BMP", TACTUS_BMS_PICTURES }, { "BPM", TACTUS_BMS_TEMPI },
  { "EXBPM", TACTUS_BMS_TEMPI }, { "STOP", TACTUS_BMS_STOPS },
};

static int
read_digit (char digit, guint base)
{
  if (g_ascii_isdigit (digit))
    return digit - '0';
  if (g_ascii_isupper (digit))
    return digit - 'A' + 10;

  return g_ascii_islower (digit) ? digit - 'a' + (base == 62 ? 36 : 10) : G_MAXINT;
}

/* Negative unless @text begins with two digits of @base. */
static int
read_id (const char *text, guint base)
{
  guint high = read_digit (text[0], base);
  guint low = high < base ? (guint) read_digit (text[1], base) : base;

  return low < base ? (int) (high * base + low) : -1;
}

void
tactus_bms_spell_id (guint id, guint base, char spelling[3])
{
  static const char digits[] = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

  spelling[0] = digits[id / base];
  spelling[1] = digits[id % base];
  spelling[2] = '\0';
}

static char *
skip_spaces (char *text)
{
  for (;; text += strlen (WIDE_SPACE))
    {
      text += strspn (text, TACTUS_BMS_SPACES);
      if (!g_str_has_prefix (text, WIDE_SPACE))
        return text;
    }
}

static char *
skip_separator (char *text)
{
  return skip_spaces (text + (*text == ':'));
}

/* The lines that begin with # and that the random choices leave, each cut off where it ends. */
static GArray *
list_lines (TactusBmsFile *self, const TactusReadOptions *options)
{
  GArray *lines = g_array_new (FALSE, FALSE, sizeof (Line));
  g_auto (TactusBmsFlow) flow = { NULL };
  char *next = self->text;

  tactus_bms_flow_init (&flow, self, options);

  for (guint number = 1; *next != '\0'; number++)
    {
      char *start = skip_spaces (next);
      char *end = start + strcspn (start, "\r\n");

      next = (char *) tactus_text_next_line (end);
      if (*start++ != '#')
        continue;

      *end = '\0';
      if (!g_ascii_isdigit (*start) && tactus_bms_flow_follow (&flow, start, number))
        continue;

      /* It holds for the whole file, wherever it stands. */
      if (g_ascii_strncasecmp (start, "BASE", 4) == 0
          && g_str_has_prefix (skip_separator (start + 4), "62"))
        self->base = 62;
      if (tactus_bms_flow_is_reading (&flow))
        g_array_append_vals (lines, &(Line){ g_strchomp (start), number }, 1);
    }

  return lines;
}

static gboolean
read_table_header (TactusBmsFile *self, const char *name, gsize length, const char *value)
{
  for (guint i = 0; i < G_N_ELEMENTS (table_headers); i++)
    if (length == strlen (table_headers[i].name) + 2
        && g_ascii_strncasecmp (name, table_headers[i].name, length - 2) == 0)
      {
        self->tables[table_headers[i].table][read_id (name + length - 2, self->base)] =
            *value != '\0' ? value : NULL;
        return TRUE;
      }

  return FALSE;
}

static void
read_header (TactusBmsFile *self, const Line *line)
{
  char *name = line->command;
  gsize length = 0;
  const char *value;

  while (g_ascii_isalnum (name[length]))
    length++;

  value = skip_separator (name + length);
  if (length == 0 || length > MAX_NAME_LENGTH)
    tactus_bms_count (self, TACTUS_BMS_BAD_LINE, line->number);
  else if (length == 5 && g_ascii_strncasecmp (name, "LNOBJ", length) == 0)
    self->ends_hold[MAX (read_id (value, self->base), 0)] = TRUE;
  else if (!read_table_header (self, name, length, value))
    g_hash_table_insert (self->headers, g_ascii_strup (name, (gssize) length), (char *) value);
}

/* Takes out the spaces and any comment, and returns the length that is left. */
static gsize
pack_data (char *data)
{
  char *end = data;

  for (const char *at = data; *at != '\0' && *at != ';' && (at[0] != '/' || at[1] != '/'); at++)
    if (*at != ' ' && *at != '\t')
      *end++ = *at;

  return end - data;
}

static void
read_objects (TactusBmsFile *self, guint measure, guint channel, char *data, guint line)
{
  gsize length = pack_data (data);
  guint base = channel == TACTUS_BMS_HEX_TEMPO ? 16 : self->base;
  TactusBmsObject object = { .line = line, .n_slots = length / 2, .measure = measure };

  if (length % 2 != 0 && data[length - 1] != '0')
    tactus_bms_count (self, TACTUS_BMS_BAD_SLOT, line);

  for (; object.slot < object.n_slots && self->n_objects <= MAX_OBJECTS; object.slot++, data += 2)
    {
      int id = data[0] == '0' && data[1] == '0' ? 0 : read_id (data, base);

      if (id < 0)
        tactus_bms_count (self, TACTUS_BMS_BAD_SLOT, line);
      if (id <= 0)
        continue;

      if (self->channels[channel] == NULL)
        self->channels[channel] = g_array_new (FALSE, FALSE, sizeof object);

      object.id = id;
      g_array_append_val (self->channels[channel], object);
      self->n_objects++;
    }
}

static void
read_length (TactusBmsFile *self, guint measure, const char *data, guint line)
{
  double length = 0;

  if (!tactus_number_parse (data, &length) || length <= 0)
    tactus_bms_count (self, TACTUS_BMS_BAD_LENGTH, line);

  /* Any more is past the limit too, and could overflow. */
  self->lengths[measure] = length > 0 ? 4 * MIN (length, 1e12) : 4;
}

static void
read_channel (TactusBmsFile *self, const Line *line)
{
  char *text = line->command;
  int channel =
      g_ascii_isdigit (text[1]) && g_ascii_isdigit (text[2]) ? read_id (text + 3, 36) : -1;
  guint measure;
  char *data;

  if (channel < 0 || g_ascii_isalnum (text[5]))
    {
      tactus_bms_count (self, TACTUS_BMS_BAD_LINE, line->number);
      return;
    }

  measure = read_id (text, 10) * 10 + (text[2] - '0');
  data = skip_separator (skip_spaces (text + 5));
  self->n_measures = MAX (self->n_measures, measure + 1);

  if (channel == TACTUS_BMS_LENGTH)
    read_length (self, measure, data, line->number);
  else
    read_objects (self, measure, channel, data, line->number);
}

double
tactus_bms_file_get_beat (const TactusBmsFile *self, guint measure, guint slot, guint n_slots)
{
  /* Dividing first makes equal fractions equal beats. */
  return self->starts[measure] + self->lengths[measure] * ((double) slot / n_slots);
}

/* Of the objects in one place, only the last in the file stays. */
static void
drop_replaced (TactusBmsFile *self, GArray *channel)
{
  TactusBmsObject *objects = (TactusBmsObject *) channel->data;
  guint last = 0;

  for (guint i = 1; i < channel->len; i++)
    {
      if (objects[i].beat != objects[last].beat)
        last++;
      else
        tactus_bms_count (self, TACTUS_BMS_REPLACED, objects[last].line);

      objects[last] = objects[i];
    }

  g_array_set_size (channel, last + 1);
}

static void
place_objects (TactusBmsFile *self, GArray *channel, gboolean stacks)
{
  TactusBmsObject *objects = (TactusBmsObject *) channel->data;
  gboolean is_sorted = TRUE;

  for (guint i = 0; i < channel->len; i++)
    {
      objects[i].beat =
          tactus_bms_file_get_beat (self, objects[i].measure, objects[i].slot, objects[i].n_slots);
      is_sorted &= i == 0 || objects[i].beat > objects[i - 1].beat;
    }

  if (!is_sorted && !stacks)
    {
      g_array_sort (channel, tactus_number_compare);
      drop_replaced (self, channel);
    }
}

TactusBmsFile *
tactus_bms_file_parse (char *text, const TactusReadOptions *options, GError **error)
{
  g_autoptr (TactusBmsFile) self = g_new0 (TactusBmsFile, 1);
  g_autoptr (GArray) lines = NULL;

  self->text = text;
  self->base = 36;
  self->headers = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->random = g_array_new (FALSE, FALSE, sizeof (TactusRandomChoice));
  for (guint i = 0; i < TACTUS_BMS_N_MEASURES; i++)
    self->lengths[i] = 4;

  lines = list_lines (self, options);
  if (lines->len == 0 && self->random->len == 0)
    {
      tactus_fail (error, TACTUS_ERROR_INVALID,
                   _ ("this is not a BMS chart: no line begins with #"));
      return NULL;
    }

  for (guint i = 0; i < lines->len; i++)
    {
      const Line *line = &g_array_index (lines, Line, i);

      (g_ascii_isdigit (*line->command) ? read_channel : read_header) (self, line);
    }

  if (!tactus_check_note_limit (self->n_objects > MAX_OBJECTS ? self->n_objects : 0, error))
    return NULL;

  for (guint i = 1; i < TACTUS_BMS_N_MEASURES; i++)
    self->starts[i] = self->starts[i - 1] + self->lengths[i - 1];
  for (guint i = 0; i < TACTUS_BMS_N_CHANNELS; i++)
    if (self->channels[i] != NULL)
      place_objects (self, self->channels[i], i == TACTUS_BMS_BACKGROUND);

  return g_steal_pointer (&self);
}

void
tactus_bms_file_free (TactusBmsFile *self)
{
  for (guint i = 0; i < TACTUS_BMS_N_CHANNELS; i++)
    g_clear_pointer (&self->channels[i], g_array_unref);

  g_array_unref (self->random);
  g_hash_table_unref (self->headers);
  g_free (self->text);
  g_free (self);
}

const char *
tactus_bms_file_get_header (const TactusBmsFile *self, const char *name)
{
  const char *value = g_hash_table_lookup (self->headers, name);

  return value != NULL && *value != '\0' ? value : NULL;
}
