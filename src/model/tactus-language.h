/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* Makes a program speak the user's language. Call it first, before any thread starts. */
void tactus_language_init (void);
