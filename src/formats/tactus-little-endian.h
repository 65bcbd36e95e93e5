/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>
#include <string.h>

/* Unaligned little-endian numbers of up to four bytes. */

static inline guint32
tactus_le_get (const guint8 *bytes, guint size)
{
  guint32 value = 0;

  for (guint i = 0; i < size; i++)
    value |= (guint32) bytes[i] << (8 * i);

  return value;
}

static inline void
tactus_le_set (guint8 *bytes, guint size, guint32 value)
{
  for (guint i = 0; i < size; i++)
    bytes[i] = (guint8) (value >> (8 * i));
}

static inline float
tactus_le_get_float (const guint8 *bytes)
{
  guint32 word = tactus_le_get (bytes, 4);
  float value;

  memcpy (&value, &word, sizeof value);

  return value;
}

static inline void
tactus_le_set_float (guint8 *bytes, float value)
{
  guint32 word;

  memcpy (&word, &value, sizeof word);
  tactus_le_set (bytes, 4, word);
}
