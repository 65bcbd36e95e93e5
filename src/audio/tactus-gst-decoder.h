/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "audio/tactus-sample.h"

/* Reads the first audio stream of any file that GStreamer has plugins for. It starts some MP3s
 * 25 ms late, so use it only for what TactusDecoder cannot read. Link with output_dep. */
TactusSample *tactus_gst_decode_file (const char *path, GCancellable *cancellable, GError **error);
