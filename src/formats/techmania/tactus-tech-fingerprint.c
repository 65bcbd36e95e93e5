/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "formats/techmania/tactus-tech.h"

#include <math.h>
#include <string.h>

#define SHORT_DIGITS 15
#define LONG_DIGITS 17

/* The digits of a number that is not negative, without the zeros at their end. A tie rounds up,
 * where printf would round to even, so they are cut from many more. */
static GString *
round_digits (double value, int n_digits, int *exponent)
{
  char exact[80];
  GString *digits = g_string_new (g_ascii_formatd (exact, sizeof exact, "%.60e", value));
  gboolean carries = exact[n_digits + 1] >= '5';

  *exponent = (int) g_ascii_strtoll (strchr (exact, 'e') + 1, NULL, 10);
  g_string_truncate (g_string_erase (digits, 1, 1), n_digits);

  while (digits->len > 0 && digits->str[digits->len - 1] == (carries ? '9' : '0'))
    g_string_truncate (digits, digits->len - 1);

  if (digits->len == 0)
    {
      g_string_append_c (digits, carries ? '1' : '0');
      *exponent += carries;
    }
  else if (carries)
    digits->str[digits->len - 1]++;

  return digits;
}

static char *
format_digits (double value, int n_digits)
{
  int exponent;
  GString *text = round_digits (fabs (value), n_digits, &exponent);

  if (exponent >= n_digits || exponent < -4)
    {
      if (text->len > 1)
        g_string_insert_c (text, 1, '.');
      g_string_append_printf (text, "E%+03d", exponent);
    }
  else
    {
      for (; exponent < 0; exponent++)
        g_string_prepend_c (text, '0');
      while ((int) text->len < exponent + 2)
        g_string_append_c (text, '0');
      g_string_insert_c (text, exponent + 1, '.');
    }

  return g_string_free (g_string_prepend (text, value < 0 ? "-" : ""), FALSE);
}

void
tactus_tech_append_double (GString *text, double value)
{
  g_autofree char *brief = format_digits (value, SHORT_DIGITS);
  g_autofree char *full =
      g_ascii_strtod (brief, NULL) != value ? format_digits (value, LONG_DIGITS) : NULL;

  g_string_append (text, full != NULL ? full : brief);
}

static void
append_events (GString *text, const GArray *events, gboolean are_stops, gboolean is_null)
{
  g_string_append (text, is_null ? "null" : "[");
  for (guint i = 0; i < events->len; i++)
    {
      const TactusTechEvent *event = &g_array_index (events, TactusTechEvent, i);

      g_string_append_printf (text, "%s{\"%s\":", i > 0 ? "," : "", are_stops ? "duration" : "bpm");
      if (are_stops)
        g_string_append_printf (text, "%d", (int) event->value);
      else
        tactus_tech_append_double (text, event->value);
      g_string_append_printf (text, ",\"pulse\":%d}", event->pulse);
    }
  g_string_append (text, is_null ? "" : "]");
}

char *
tactus_tech_pattern_dup_fingerprint (const TactusTechPattern *self)
{
  g_autoptr (GString) text = g_string_new (NULL);

  g_string_printf (text, "{\"controlScheme\":%d,\"playableLanes\":%d,\"initBpm\":", self->scheme,
                   self->n_lanes);
  tactus_tech_append_double (text, self->bpm);
  g_string_append_printf (text, ",\"bps\":%d,\"packedNotes\":[", self->bps);

  for (guint i = 0; i < self->notes->len; i++)
    {
      g_string_append (text, i > 0 ? ",\"" : "\"");
      tactus_tech_note_pack (&g_array_index (self->notes, TactusTechNote, i), text);
      g_string_append_c (text, '"');
    }

  g_string_append (text, "],\"bpmEvents\":");
  append_events (text, self->tempi, FALSE, self->has_null_tempi);
  g_string_append (text, ",\"timeStops\":");
  append_events (text, self->stops, TRUE, self->has_null_stops);
  g_string_append (text, ",\"additionalStrings\":[]}");

  return g_compute_checksum_for_string (G_CHECKSUM_SHA256, text->str, (gssize) text->len);
}

/* Mono misreads a few numbers with more decimals, and then prints other digits for them. */
static gboolean
is_plain_tempo (double bpm)
{
  return bpm == floor (bpm) || (bpm >= 1 && bpm <= 2000 && bpm == round (bpm * 1000) / 1000);
}

gboolean
tactus_tech_pattern_is_certain (const TactusTechPattern *self)
{
  for (guint i = 0; i < self->tempi->len; i++)
    if (!is_plain_tempo (g_array_index (self->tempi, TactusTechEvent, i).value))
      return FALSE;

  return is_plain_tempo (self->bpm);
}
