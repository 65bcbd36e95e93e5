/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* Keeps a scrolled panel still, with the button in view, while one of its popovers is open. GTK 4.8
 * would go on scrolling it, or scroll it to follow the focus in the popover, and cannot place a
 * popover whose button is off the screen. */
void tactus_popovers_init (void);
