"""Everything rendered from the result file.

Renderers are pure: the same result gives the same bytes. Import the one you need, since the pytest plugin loads this
package and must not pay for the others.
"""
