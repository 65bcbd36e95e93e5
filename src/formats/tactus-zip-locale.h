/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* libarchive takes a zip's names to be in the encoding of the thread's locale: it reads none that
 * do not fit, and marks those that it writes as UTF-8 only in such a locale. This is one, from
 * entering until leaving. */
typedef struct _TactusZipLocale TactusZipLocale;

TactusZipLocale *tactus_zip_locale_enter (void);
void tactus_zip_locale_leave (TactusZipLocale *self);
