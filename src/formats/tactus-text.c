/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "formats/tactus-text.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <string.h>

#include "model/tactus-error.h"

#define BOM "\xef\xbb\xbf"

/* U+10FE00 + n stands for the byte n. */
#define FIRST_RAW_BYTE 0x10FE00

typedef struct
{
  GIConv converter;
  gsize unit;           /* the fewest bytes that a character takes */
  gboolean only_checks; /* from UTF-8 to UTF-8, where iconv would pass some invalid sequences */
} Codec;

const char *
tactus_text_line_end (const char *text)
{
  while (*text != '\n' && *text != '\r' && *text != '\0')
    text++;

  return text;
}

const char *
tactus_text_next_line (const char *text)
{
  text = tactus_text_line_end (text);
  text += *text == '\r';

  return text + (*text == '\n');
}

static const char *
find_raw_byte (const char *text, const char *end)
{
  for (; (text = memchr (text, 0xf4, end - text)) != NULL; text++)
    if (g_utf8_get_char (text) >> 8 == FIRST_RAW_BYTE >> 8)
      return text;

  return end;
}

gboolean
tactus_text_has_raw_bytes (const char *text)
{
  const char *end = text + strlen (text);

  return find_raw_byte (text, end) != end;
}

static void
codec_clear (Codec *codec)
{
  if (codec->converter != (GIConv) -1)
    g_iconv_close (codec->converter);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Codec, codec_clear)

static Codec
codec_open (const char *to, const char *from)
{
  return (Codec){ g_iconv_open (to, from), g_str_has_prefix (from, "UTF-16") ? 2 : 1,
                  g_str_equal (to, from) };
}

/* Converts as far as it can, and returns where it stopped. */
static const char *
convert (const Codec *codec, const char *input, const char *end, GString *output)
{
  gsize left = end - input;
  gboolean more = TRUE;

  if (codec->only_checks)
    {
      g_utf8_validate_len (input, left, &end);
      g_string_append_len (output, input, end - input);
      return end;
    }

  while (left > 0 && more)
    {
      char buffer[4096];
      char *written = buffer;
      gsize room = sizeof buffer;

      more = g_iconv (codec->converter, (char **) &input, &left, &written, &room) != (gsize) -1
             || errno == E2BIG;
      g_string_append_len (output, buffer, written - buffer);
    }

  return input;
}

static void
append_raw_bytes (GString *text, const char *bytes, gsize length)
{
  for (gsize i = 0; i < length; i++)
    g_string_append_unichar (text, FIRST_RAW_BYTE + (guchar) bytes[i]);
}

/* The first whole unit that is the ASCII character @wanted. */
static const char *
find_unit (const char *bytes, const char *end, const char *wanted, gsize unit)
{
  for (; bytes + unit <= end; bytes += unit)
    if (bytes[0] == wanted[0] && bytes[unit - 1] == wanted[unit - 1])
      return bytes;

  return end;
}

static void
decode (const Codec *codec, const char *bytes, const char *end, GString *text)
{
  const char *nul = find_unit (bytes, end, "\0", codec->unit);

  while (bytes < end)
    {
      gsize start = text->len;
      const char *stop = convert (codec, bytes, nul, text);
      gsize n_raw = MIN (codec->unit, (gsize) (end - stop));

      /* Some encodings can spell what is not Unicode. */
      if (!g_utf8_validate_len (text->str + start, text->len - start, NULL))
        append_raw_bytes (g_string_truncate (text, start), bytes, stop - bytes);

      append_raw_bytes (text, stop, n_raw);
      bytes = stop + n_raw;
      if (bytes > nul)
        nul = find_unit (bytes, end, "\0", codec->unit);
    }
}

/* Returns the first character that does not fit, or NULL. */
static const char *
encode (const Codec *codec, const char *text, const char *end, GString *bytes)
{
  while (text < end)
    {
      const char *raw = find_raw_byte (text, end);
      const char *stop = convert (codec, text, raw, bytes);

      if (stop < raw)
        return stop;
      if (raw == end)
        break;

      g_string_append_c (bytes, (char) (g_utf8_get_char (raw) - FIRST_RAW_BYTE));
      text = g_utf8_next_char (raw);
    }

  return NULL;
}

static gboolean
encodes_to (const Codec *encoder,
            const char *text,
            const char *text_end,
            const char *bytes,
            const char *end)
{
  g_autoptr (GString) encoded = g_string_sized_new (end - bytes);

  return encode (encoder, text, text_end, encoded) == NULL && encoded->len == (gsize) (end - bytes)
         && memcmp (encoded->str, bytes, encoded->len) == 0;
}

/* Keeps the notes or the name that the line opens with, and its CR, legible. */
static void
append_raw_line (GString *text, const char *bytes, const char *end, gsize unit)
{
  gboolean is_ascii = unit == 1;

  for (; bytes < end; bytes++)
    {
      is_ascii = is_ascii && (g_ascii_isprint (*bytes) || *bytes == '\t');
      if (is_ascii || (unit == 1 && *bytes == '\r'))
        g_string_append_c (text, *bytes);
      else
        append_raw_bytes (text, bytes, 1);
    }
}

/* CP932 has two spellings of some characters. Each line's own is noted; if one line is spelt in
 * two ways, the second stays as raw bytes. */
static GHashTable *
decode_noting_spellings (const Codec *decoder,
                         const Codec *encoder,
                         const char *bytes,
                         const char *end,
                         GString *text)
{
  GHashTable *spellings =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_bytes_unref);
  g_autoptr (GString) newline = g_string_new (NULL);
  const char *lf = "\n";

  encode (encoder, lf, lf + 1, newline);

  while (bytes < end)
    {
      const char *line_end = find_unit (bytes, end, newline->str, newline->len);
      g_autoptr (GBytes) spelling = g_bytes_new (bytes, line_end - bytes);
      gsize start = text->len;
      GBytes *known;

      decode (decoder, bytes, line_end, text);
      known = g_hash_table_lookup (spellings, text->str + start);

      if (known == NULL)
        g_hash_table_insert (spellings, g_strdup (text->str + start), g_steal_pointer (&spelling));
      else if (!g_bytes_equal (known, spelling))
        append_raw_line (g_string_truncate (text, start), bytes, line_end, decoder->unit);

      if (line_end == end)
        break;

      g_string_append_c (text, '\n');
      bytes = line_end + newline->len;
    }

  return spellings;
}

/* The formats' own rule: a BOM, else UTF-8 if it is valid, else CP932. */
static const char *
choose_encoding (const char *bytes, gsize length, const char *named, gsize *bom_length)
{
  static const char *const marks[][2] = { { BOM, "UTF-8" },
                                          { "\xff\xfe", "UTF-16LE" },
                                          { "\xfe\xff", "UTF-16BE" } };

  for (guint i = 0; i < G_N_ELEMENTS (marks); i++)
    {
      *bom_length = strlen (marks[i][0]);
      if (length >= *bom_length && memcmp (bytes, marks[i][0], *bom_length) == 0)
        return marks[i][1];
    }

  *bom_length = 0;
  if (named != NULL)
    return named;

  /* Padding with NUL bytes says nothing about the encoding. */
  return g_utf8_validate_len (bytes, strnlen (bytes, length), NULL) ? "UTF-8" : "CP932";
}

static char *
decode_losslessly (const char *bytes, const char *end, TactusTextForm *form, GError **error)
{
  g_auto (Codec) decoder = codec_open ("UTF-8", form->encoding);
  g_auto (Codec) encoder = codec_open (form->encoding, "UTF-8");
  GString *text;

  if (decoder.converter == (GIConv) -1 || encoder.converter == (GIConv) -1)
    {
      tactus_fail (error, TACTUS_ERROR_ENCODING, _ ("“%s” is not a known encoding"),
                   form->encoding);
      return NULL;
    }

  text = g_string_sized_new (end - bytes);
  decode (&decoder, bytes, end, text);

  if (!encodes_to (&encoder, text->str, text->str + text->len, bytes, end))
    form->spellings =
        decode_noting_spellings (&decoder, &encoder, bytes, end, g_string_truncate (text, 0));

  return g_string_free (text, FALSE);
}

char *
tactus_text_decode (GBytes *bytes, const char *encoding, TactusTextForm *form, GError **error)
{
  g_autofree char *named = encoding != NULL ? g_ascii_strup (encoding, -1) : NULL;
  gsize length = g_bytes_get_size (bytes);
  const char *data = length > 0 ? g_bytes_get_data (bytes, NULL) : "";
  const char *end = data + length;
  const char *line_end;
  gsize bom_length;
  char *text;

  *form = (TactusTextForm){ g_intern_string (choose_encoding (data, length, named, &bom_length)) };
  form->has_bom = bom_length > 0;
  data += bom_length;

  if (g_str_equal (form->encoding, "UTF-8") && g_utf8_validate_len (data, end - data, NULL)
      && find_raw_byte (data, end) == end)
    text = g_strndup (data, end - data);
  else if ((text = decode_losslessly (data, end, form, error)) == NULL)
    return NULL;

  line_end = tactus_text_line_end (text);
  form->newline = line_end[0] != '\r' ? "\n" : line_end[1] == '\n' ? "\r\n" : "\r";

  return text;
}

char *
tactus_text_import (GBytes *bytes, const char *encoding, const char **found, GError **error)
{
  TactusTextForm form;
  char *text = tactus_text_decode (bytes, encoding, &form, error);

  g_clear_pointer (&form.spellings, g_hash_table_unref);
  if (found != NULL)
    *found = form.encoding;
  return text;
}

static const char *
encode_with_spellings (const Codec *encoder,
                       GHashTable *spellings,
                       const char *text,
                       const char *end,
                       GString *bytes)
{
  while (text < end)
    {
      const char *line_end = find_unit (text, end, "\n", 1);
      const char *next = MIN (line_end + 1, end);
      g_autofree char *line = g_strndup (text, line_end - text);
      GBytes *spelling = g_hash_table_lookup (spellings, line);
      const char *misfit;

      if (spelling != NULL)
        g_string_append_len (bytes, g_bytes_get_data (spelling, NULL),
                             (gssize) g_bytes_get_size (spelling));

      if ((misfit = encode (encoder, spelling != NULL ? line_end : text, next, bytes)) != NULL)
        return misfit;
      text = next;
    }

  return NULL;
}

GBytes *
tactus_text_encode (const char *text, gsize length, const TactusTextForm *form, GError **error)
{
  g_auto (Codec) encoder = codec_open (form->encoding, "UTF-8");
  g_autoptr (GString) bytes = g_string_sized_new (length + strlen (BOM));
  const char *bom = BOM;
  const char *misfit;
  guint line = 1;

  if (form->has_bom)
    encode (&encoder, bom, bom + strlen (bom), bytes);

  if (form->spellings != NULL)
    misfit = encode_with_spellings (&encoder, form->spellings, text, text + length, bytes);
  else
    misfit = encode (&encoder, text, text + length, bytes);

  if (misfit == NULL)
    return g_string_free_to_bytes (g_steal_pointer (&bytes));

  while ((text = tactus_text_next_line (text)) <= misfit && *text != '\0')
    line++;

  tactus_fail (error, TACTUS_ERROR_ENCODING, _ ("line %u: %s has no character “%.*s”"), line,
               form->encoding, (int) (g_utf8_next_char (misfit) - misfit), misfit);
  return NULL;
}

gboolean
tactus_text_fits_encoding (const char *text, const char *encoding)
{
  g_autoptr (GBytes) bytes =
      tactus_text_encode (text, strlen (text), &(TactusTextForm){ .encoding = encoding }, NULL);
  g_autofree char *read_back =
      bytes != NULL ? g_convert (g_bytes_get_data (bytes, NULL), (gssize) g_bytes_get_size (bytes),
                                 "UTF-8", encoding, NULL, NULL, NULL)
                    : NULL;

  return g_strcmp0 (read_back, text) == 0;
}
