"""Reads the named pictures with OpenCV on one thread, and prints a line of JSON for each."""

import json
import sys
import time

import cv2

cv2.setNumThreads(1)
dictionary = cv2.aruco.getPredefinedDictionary(cv2.aruco.DICT_5X5_100)
modern = hasattr(cv2.aruco, "ArucoDetector")  # from OpenCV 4.7
settings = cv2.aruco.DetectorParameters() if modern else cv2.aruco.DetectorParameters_create()
if sys.argv[1] == "tuned":
    settings.errorCorrectionRate = 1.0
    settings.perspectiveRemovePixelPerCell = 8
    settings.perspectiveRemoveIgnoredMarginPerCell = 0.25
    settings.adaptiveThreshWinSizeStep = 4
    settings.polygonalApproxAccuracyRate = 0.06
    settings.minMarkerDistanceRate = 0.02


def detect(picture):
    if modern:
        return cv2.aruco.ArucoDetector(dictionary, settings).detectMarkers(picture)
    return cv2.aruco.detectMarkers(picture, dictionary, parameters=settings)


for path in sys.argv[2:]:
    start = time.process_time()
    picture = cv2.imread(path, cv2.IMREAD_GRAYSCALE)
    decoded = time.process_time()
    corners, ids, _ = detect(picture)
    done = time.process_time()
    # OpenCV puts a pixel's centre at a whole number, and Baize half a pixel on.
    markers = [
        {"id": int(id), "corners": (quad[0] + 0.5).tolist()}
        for quad, id in zip(corners, [] if ids is None else ids.flatten())
    ]
    print(json.dumps({"markers": markers, "decode": decoded - start, "detect": done - decoded}))
