/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/tactus-song.h"

/* A chart file that can have any number of one thing, such as notes or tempo changes. */
typedef struct
{
  const char *file_name; /* names the thing and the format, as "notes.tja" does */
  TactusFamily family;
  void (*append) (GString *text, guint n);
} TactusTestShape;

/* Ends in one without a name. */
extern const TactusTestShape tactus_test_shapes[];

/* Writes the shape called @file_name with @n of its thing. */
void tactus_test_write_shape (const char *folder, const char *file_name, guint n);
