/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

#define TACTUS_MAX_FILE_BYTES (64 << 20)
#define TACTUS_MAX_NOTES 2000000
#define TACTUS_MAX_MEASURES 1000000
#define TACTUS_MAX_CHARTS 1000
#define TACTUS_MAX_JSON_DEPTH 256
#define TACTUS_MAX_AUDIO_SECONDS (2 * 60 * 60)

#define TACTUS_ERROR (tactus_error_quark ())

typedef enum
{
  TACTUS_ERROR_INVALID,  /* the input is not what it claims to be */
  TACTUS_ERROR_LIMIT,    /* the input is past one of the limits above */
  TACTUS_ERROR_ENCODING, /* the text does not fit the file's encoding */
  TACTUS_ERROR_REFUSED,  /* the operation would harm the chart */
} TactusError;

GQuark tactus_error_quark (void);

/* Sets @error and returns FALSE, so that a caller can return the call. */
gboolean tactus_fail (GError **error, TactusError code, const char *format, ...)
    G_GNUC_PRINTF (3, 4);
