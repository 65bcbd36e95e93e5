/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "document/tactus-document.h"

/* For an asynchronous call: @place is a GAsyncResult ** that starts as NULL. */
void tactus_test_store_result_cb (GObject *object, GAsyncResult *result, gpointer place);
GAsyncResult *tactus_test_wait_for_result (GAsyncResult **result);

/* Saves the first chart under @new_path, or everything for NULL. */
gboolean tactus_test_save (TactusDocument *document, const char *new_path, GError **error);
