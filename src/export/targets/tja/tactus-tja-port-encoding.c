/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "export/targets/tja/tactus-tja-port.h"

#include <glib/gi18n.h>

#include "formats/tactus-text.h"
#include "formats/tja/tactus-tja-text.h"

/* Japanese print marks a character that it has no type for so. */
#define GETA "〓"

typedef struct
{
  TactusTjaPort *port;
  TactusTjaText *text;
  TactusTextForm form;
  GHashTable *stand_ins; /* by character; NULL for one that fits */
  char *samples[2];      /* the first that became a mark, and the first that became letters */
} Encoder;

static gboolean
fits (const char *character, const TactusTextForm *form)
{
  g_autoptr (GBytes) bytes = tactus_text_encode (character, strlen (character), form, NULL);

  return bytes != NULL && !tactus_text_has_raw_bytes (character);
}

/* A slash or a comma could change how the line is read, and a question mark means failure. */
static char *
make_stand_in (const char *character)
{
  g_autofree char *ascii = g_str_to_ascii (character, "C");

  return *ascii != '\0' && strpbrk (ascii, "?/,:#\\") == NULL ? g_steal_pointer (&ascii)
                                                              : g_strdup (GETA);
}

static const char *
find_stand_in (Encoder *encoder, const char *character)
{
  if (!g_hash_table_contains (encoder->stand_ins, character))
    g_hash_table_insert (encoder->stand_ins, g_strdup (character),
                         fits (character, &encoder->form) ? NULL : make_stand_in (character));

  return g_hash_table_lookup (encoder->stand_ins, character);
}

static void
report (Encoder *encoder, gsize offset, const char *character, const char *stand_in)
{
  guint chart;
  TactusPosition position;
  const TactusPosition *place =
      tactus_tja_text_locate (encoder->text, offset, &chart, &position) ? &position : NULL;
  gboolean is_spelt = !g_str_equal (stand_in, GETA);

  if (tactus_text_has_raw_bytes (character))
    {
      tactus_tja_port_lose (encoder->port, "character", chart, place,
                            _ ("Bytes that are not text become “%s”."), GETA);
      return;
    }

  if (encoder->samples[is_spelt] == NULL)
    encoder->samples[is_spelt] =
        g_strdup_printf (_ ("A character that %s lacks is replaced, as “%s” is with “%s”."),
                         encoder->form.encoding, character, stand_in);
  tactus_tja_port_lose (encoder->port, "character", chart, place, "%s", encoder->samples[is_spelt]);
}

static void
append_line (Encoder *encoder, GString *written, const char *line)
{
  const char *text = tactus_tja_text_get (encoder->text);
  const char *end = tactus_text_line_end (line);
  gboolean is_text = FALSE; /* among the notes, letters would be read as more of them */

  for (const char *c = line; c < end; c = g_utf8_next_char (c))
    {
      char character[8] = { 0 };
      const char *stand_in;

      memcpy (character, c, g_utf8_next_char (c) - c);
      is_text |= *c == '#' || *c == ':' || (c[0] == '/' && c[1] == '/');
      stand_in = character[1] != '\0' ? find_stand_in (encoder, character) : NULL;
      if (stand_in != NULL && !is_text)
        stand_in = GETA;
      if (stand_in != NULL)
        report (encoder, c - text, character, stand_in);
      g_string_append (written, stand_in != NULL ? stand_in : character);
    }

  g_string_append (written, "\r\n");
}

GBytes *
tactus_tja_port_encode (TactusTjaPort *self, GError **error)
{
  gboolean is_utf8 = !tactus_tja_port_lacks (self, TACTUS_FEATURE_ENCODING, "UTF-8 BOM");
  g_autoptr (TactusTjaText) text = tactus_tja_text_new (self->song);
  g_autoptr (GHashTable) stand_ins =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  g_autoptr (GString) written = g_string_new (NULL);
  Encoder encoder = { .port = self,
                      .text = text,
                      .form = { .encoding = is_utf8 ? "UTF-8" : "CP932", .has_bom = is_utf8 },
                      .stand_ins = stand_ins };

  for (const char *line = tactus_tja_text_get (text); *line != '\0';
       line = tactus_text_next_line (line))
    append_line (&encoder, written, line);

  g_free (encoder.samples[0]);
  g_free (encoder.samples[1]);

  return tactus_text_encode (written->str, written->len, &encoder.form, error);
}
