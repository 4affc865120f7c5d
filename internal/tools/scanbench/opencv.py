"""Reads the named pictures with OpenCV on one thread, and prints a line of JSON for each."""

import json
import sys
import time

import cv2

cv2.setNumThreads(1)
dictionary = cv2.aruco.getPredefinedDictionary(cv2.aruco.DICT_5X5_100)


def detect(picture):
    if hasattr(cv2.aruco, "ArucoDetector"):  # from OpenCV 4.7
        return cv2.aruco.ArucoDetector(dictionary).detectMarkers(picture)
    return cv2.aruco.detectMarkers(picture, dictionary)


for path in sys.argv[1:]:
    start = time.process_time()
    picture = cv2.imread(path, cv2.IMREAD_GRAYSCALE)
    decoded = time.process_time()
    corners, ids, _ = detect(picture)
    done = time.process_time()
    # OpenCV puts a pixel's centre at a whole number, and Baize half a pixel on.
    markers = [
        {"id": int(id), "corners": (quad[0] + 0.5).tolist()}
        for quad, id in zip(corners, [] if ids is None else ids.flatten(), strict=True)
    ]
    print(json.dumps({"markers": markers, "decode": decoded - start, "detect": done - decoded}))
